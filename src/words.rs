//! Numbers to text and back. The standard library's float formatting and parsing would add
//! some 20 KB to the wasm.

use crate::sim::court::sign;

/// The nearest whole number.
pub fn whole(number: f64) -> i32 {
    (number + 0.5 * sign(number)) as i32
}

/// With two decimal places.
pub fn hundredths(number: f64) -> String {
    let count = whole(number * 100.0);
    let (minus, size) = (if count < 0 { "−" } else { "" }, count.unsigned_abs());
    format!("{minus}{}.{}{}", size / 100, size / 10 % 10, size % 10)
}

/// Reads digits with at most one decimal point, such as `7`, `0.87` or `.5`.
pub fn decimal(text: &str) -> Option<f64> {
    let (mut digits, mut scale) = (None, None);
    for byte in text.bytes() {
        match byte {
            b'.' if scale.is_none() => scale = Some(1.0),
            b'0'..=b'9' => {
                digits = Some(digits.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                scale = scale.map(|scale| scale * 10.0);
            }
            _ => return None,
        }
    }
    Some(digits? / scale.unwrap_or(1.0))
}

/// `a, b or c`.
pub fn one_of(choices: &[&str]) -> String {
    match choices {
        [rest @ .., last] if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => choices.concat(),
    }
}
