//! How a value crosses to JavaScript as a row of numbers. A bot asks for the state on every other
//! tick, and making an object through the bindings would cost many times more than the tick.
//!
//! Each type says three things in one place: how it is written, the JavaScript that reads it back,
//! and its TypeScript type. The build saves the last two, so nothing is marshalled by hand.

use std::collections::BTreeMap;

/// What has been generated so far, each piece under its name.
#[derive(Default)]
pub struct Generated {
    pub functions: BTreeMap<&'static str, String>,
    pub types: BTreeMap<&'static str, String>,
    /// The names of each object's fields.
    pub fields: BTreeMap<&'static str, Vec<String>>,
}

/// The JavaScript for the next number in the row.
pub const NEXT: &str = "row[at++]";

pub trait Wire {
    fn write(&self, row: &mut Vec<f64>);
    /// A JavaScript expression that reads what `write` has written.
    fn reader(generated: &mut Generated) -> String;
    fn typescript(generated: &mut Generated) -> String;
}

macro_rules! numbers {
    ($($rust:ty),*) => {$(
        impl Wire for $rust {
            fn write(&self, row: &mut Vec<f64>) {
                row.push(f64::from(*self));
            }
            fn reader(_: &mut Generated) -> String {
                NEXT.into()
            }
            fn typescript(_: &mut Generated) -> String {
                "number".into()
            }
        }
    )*};
}
numbers!(f64, u32);

impl Wire for bool {
    fn write(&self, row: &mut Vec<f64>) {
        row.push(f64::from(*self));
    }
    fn reader(_: &mut Generated) -> String {
        format!("{NEXT} === 1")
    }
    fn typescript(_: &mut Generated) -> String {
        "boolean".into()
    }
}

/// 1 and then the value, or just 0.
impl<T: Wire> Wire for Option<T> {
    fn write(&self, row: &mut Vec<f64>) {
        self.is_some().write(row);
        if let Some(value) = self {
            value.write(row);
        }
    }
    fn reader(generated: &mut Generated) -> String {
        format!("({NEXT} ? {} : null)", T::reader(generated))
    }
    fn typescript(generated: &mut Generated) -> String {
        format!("{} | null", T::typescript(generated))
    }
}

impl<T: Wire> Wire for [T; 2] {
    fn write(&self, row: &mut Vec<f64>) {
        self[0].write(row);
        self[1].write(row);
    }
    fn reader(generated: &mut Generated) -> String {
        format!("[{0}, {0}]", T::reader(generated))
    }
    fn typescript(generated: &mut Generated) -> String {
        format!("[{0}, {0}]", T::typescript(generated))
    }
}

/// Its length, and then its items.
impl<T: Wire> Wire for Vec<T> {
    fn write(&self, row: &mut Vec<f64>) {
        (self.len() as u32).write(row);
        for item in self {
            item.write(row);
        }
    }
    fn reader(generated: &mut Generated) -> String {
        format!("readList(() => ({}))", T::reader(generated))
    }
    fn typescript(generated: &mut Generated) -> String {
        format!("{}[]", T::typescript(generated))
    }
}

/// A type that crosses as its place in a list of names, and arrives as its name.
macro_rules! names {
    ($rust:ty as $name:ident, $names:expr, |$value:ident| $index:expr) => {
        impl Wire for $rust {
            fn write(&self, row: &mut Vec<f64>) {
                let $value = *self;
                ($index as u32).write(row);
            }
            fn reader(generated: &mut Generated) -> String {
                let name = stringify!($name);
                generated.functions.insert(name, format!("const {name}Names = {:?};", $names));
                format!("{name}Names[{NEXT}]")
            }
            fn typescript(generated: &mut Generated) -> String {
                generated.add_union(stringify!($name), $names.map(|name| format!("{name:?}")))
            }
        }
    };
}

/// A struct that arrives as an object. Its `optional` fields are left out where they are `None`.
macro_rules! object {
    ($rust:ty as $name:ident, |$value:ident| {
        $($(#[doc = $doc:literal])* $field:ident: $type:ty = $getter:expr,)*
    } $(optional {
        $($(#[doc = $extra_doc:literal])* $extra:ident: $extra_type:ty = $extra_getter:expr,)*
    })?) => {
        impl Wire for $rust {
            fn write(&self, row: &mut Vec<f64>) {
                let $value = self;
                $(<$type>::write(&$getter, row);)*
                $($(<Option<$extra_type>>::write(&$extra_getter, row);)*)?
            }
            fn reader(generated: &mut Generated) -> String {
                let fields = [$((stringify!($field), <$type>::reader(generated))),*];
                let extras = [$($((stringify!($extra), <$extra_type>::reader(generated))),*)?];
                generated.add_object_reader(stringify!($name), &fields, &extras)
            }
            fn typescript(generated: &mut Generated) -> String {
                let fields = [
                    $((concat!($($doc),*), stringify!($field), <$type>::typescript(generated)),)*
                    $($((
                        concat!($($extra_doc),*),
                        concat!(stringify!($extra), "?"),
                        <$extra_type>::typescript(generated),
                    ),)*)?
                ];
                generated.add_interface(stringify!($name), &fields)
            }
        }
    };
}

pub(super) use {names, object};

impl Generated {
    /// Returns the type's name.
    pub fn add_union(
        &mut self,
        name: &'static str,
        of: impl IntoIterator<Item = String>,
    ) -> String {
        let members: Vec<String> = of.into_iter().collect();
        self.types.insert(name, format!("export type {name} = {};", members.join(" | ")));
        name.into()
    }

    /// Each field is its documentation, its name and its type. Returns the type's name.
    pub fn add_interface(&mut self, name: &'static str, fields: &[(&str, &str, String)]) -> String {
        let mut text = format!("export interface {name} {{\n");
        for (doc, field, kind) in fields {
            if !doc.is_empty() {
                text += &format!("  /**{doc} */\n");
            }
            text += &format!("  {}: {kind};\n", field.trim_start_matches("r#"));
        }
        let names = fields.iter().map(|(_, field, _)| field.trim_end_matches('?').into());
        self.fields.insert(name, names.collect());
        self.types.insert(name, text + "}");
        name.into()
    }

    /// Each field is its name and the expression that reads it. Returns the one that reads the whole.
    pub fn add_object_reader(
        &mut self,
        name: &'static str,
        fields: &[(&str, String)],
        extras: &[(&str, String)],
    ) -> String {
        let property = |(field, reader): &(&str, String)| {
            format!("{}: {reader}", field.trim_start_matches("r#"))
        };
        let literal =
            format!("{{ {} }}", fields.iter().map(property).collect::<Vec<_>>().join(", "));
        if extras.is_empty() {
            return literal;
        }
        let mut text = format!("function read{name}() {{\n  const value = {literal};\n");
        for (field, reader) in extras {
            text += &format!("  if ({NEXT}) value.{field} = {reader};\n");
        }
        self.functions.insert(name, text + "  return value;\n}");
        format!("read{name}()")
    }
}
