//! Names in storage.

use std::borrow::Cow;
use std::marker::PhantomData;

/// When a name holds a value that cannot be read, this is added to it to make a spare name.
pub const SPARE: char = '+';

/// The name that a value of type `T` is stored under.
pub struct StorageKey<T> {
    name: Cow<'static, str>,
    value: PhantomData<T>,
}

impl<T> StorageKey<T> {
    pub const fn fixed(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), value: PhantomData }
    }

    pub fn new(name: String) -> Self {
        Self { name: name.into(), value: PhantomData }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

/// The name without the marks that make it a spare.
pub fn base_name(name: &str) -> &str {
    name.trim_end_matches(SPARE)
}
