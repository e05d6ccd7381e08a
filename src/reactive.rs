//! Leptos's signals and memos behind one stored type.
//!
//! Leptos compiles its reactive machinery afresh for each type and closure that it is given.
//! Giving it only one keeps that out of the download; these wrappers put the types back.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leptos::prelude::*;

type Erased = Arc<dyn Any + Send + Sync>;

pub trait Value: Clone + Send + Sync + 'static {}
impl<T: Clone + Send + Sync + 'static> Value for T {}

fn typed<T: Value>(value: &Erased) -> &T {
    value.downcast_ref().expect("a wrapper holds only its own type")
}

/// A value that views follow: an `RwSignal<T>`. Writes after its view has gone do nothing.
#[derive(Clone)]
pub struct State<T>(RwSignal<Erased>, PhantomData<T>);

impl<T: Clone> Copy for State<T> {}

impl<T: Value> State<T> {
    pub fn new(value: T) -> Self {
        Self(RwSignal::new(Arc::new(value)), PhantomData)
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(typed(&self.0.get()))
    }

    pub fn with_untracked<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(typed(&self.0.get_untracked()))
    }

    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        self.with_untracked(T::clone)
    }

    pub fn set(self, value: T) {
        self.0.set(Arc::new(value));
    }

    pub fn update(self, change: impl FnOnce(&mut T)) {
        let mut value = self.get_untracked();
        change(&mut value);
        self.set(value);
    }
}

/// A value worked out from others, whose followers run only when it changes: a `Memo<T>`.
#[derive(Clone)]
pub struct Derived<T>(Memo<Erased>, PhantomData<T>);

impl<T: Clone> Copy for Derived<T> {}

impl<T: Value + PartialEq> Derived<T> {
    pub fn new(derive: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let differs = |old: Option<&Erased>, new: Option<&Erased>| old.map(typed::<T>) != new.map(typed);
        Self(memo(Box::new(move || Arc::new(derive())), differs), PhantomData)
    }

    pub fn fixed(value: T) -> Self {
        Self::new(move || value.clone())
    }

    pub fn with<R>(self, read: impl FnOnce(&T) -> R) -> R {
        read(typed(&self.0.get()))
    }

    pub fn get(self) -> T {
        self.with(T::clone)
    }

    pub fn get_untracked(self) -> T {
        typed::<T>(&self.0.get_untracked()).clone()
    }
}

fn memo(
    derive: Box<dyn Fn() -> Erased + Send + Sync>,
    differs: fn(Option<&Erased>, Option<&Erased>) -> bool,
) -> Memo<Erased> {
    Memo::new_with_compare(move |_| derive(), differs)
}

/// A closure that can be copied into views: a `Callback<T>`.
#[derive(Clone)]
pub struct Handler<T>(State<Arc<dyn Fn(T) + Send + Sync>>);

impl<T: Clone> Copy for Handler<T> {}

impl<T: Value> Handler<T> {
    pub fn new(action: impl Fn(T) + Send + Sync + 'static) -> Self {
        Self(State::new(Arc::new(action)))
    }

    pub fn run(self, input: T) {
        self.0.with_untracked(|action| action(input));
    }
}

/// Runs the action now, and again when what it read changes.
pub fn effect(action: impl Fn() + 'static) {
    let action: Box<dyn Fn()> = Box::new(action);
    Effect::new(action);
}

/// Runs the action each time that the state is set, but not at first.
pub fn on_change(state: State<()>, action: impl Fn() + 'static) {
    let is_first = std::cell::Cell::new(true);
    effect(move || {
        state.get();
        if !is_first.replace(false) {
            untrack(&action);
        }
    });
}

/// A part of the page that is drawn again when what it read changes.
pub type Live = Box<dyn Fn() -> AnyView + Send + Sync>;

pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    (Box::new(view) as Live).into_any()
}

/// As [`live`], but from new elements. Leptos otherwise reuses them, with their focus and open state.
pub fn replaced(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let is_odd = AtomicBool::new(false);
    // It reuses elements only between views of one type.
    live(move || if is_odd.fetch_not(Ordering::Relaxed) { Some(view()).into_any() } else { vec![view()].into_any() })
}
