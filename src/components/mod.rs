//! The parts that pages are made of.

pub mod board;
pub mod button;
pub mod dialog;
pub mod icon;
pub mod keypad;
pub mod keys;
pub mod kind;
pub mod menu;
pub mod picture;
pub mod print;
pub mod reason;
pub mod settings;
pub mod stage;
