//! The world, the opponents' thinking and the recent past, as shapes and legend entries. None of
//! it can change a match, and `vision` never sees it.

mod aim;
mod caption;
mod cone;
mod feedback;
mod labels;
mod marks;
mod odds;
mod picture;
mod subject;
mod text;

pub use picture::Picture;
pub use subject::{Look, Subject, Thinker};

#[cfg(test)]
mod tests;
