//! Names in storage.

use std::borrow::Cow;
use std::marker::PhantomData;

/// Added to a name to step past a value that cannot be read.
pub const SPARE: char = '+';

/// The name that a value of type `T` is stored under.
pub struct Key<T> {
    name: Cow<'static, str>,
    value: PhantomData<T>,
}

impl<T> Key<T> {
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

/// The key's own name, for a name that may be a spare.
pub fn base_name(name: &str) -> &str {
    name.trim_end_matches(SPARE)
}
