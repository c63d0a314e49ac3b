//! A sentence with figures in it. The two are kept apart, so that the page can translate the sentence.

/// Such as `It heads for y {0}.`, with the value for each numbered gap.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub text: &'static str,
    pub values: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    /// They are translated too.
    Words(&'static str),
}

impl Note {
    pub fn new(text: &'static str, figures: &[f64]) -> Note {
        Note { text, values: figures.iter().copied().map(Value::Number).collect() }
    }
}
