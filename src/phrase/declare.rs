//! Declares the enum of phrases from a list in which each stands beside its English.

/// Declares `Phrase`. A variant with two texts has the first for a `count` of one.
macro_rules! phrases {
    ($($name:ident $({ $($field:ident: $kind:ty),* })? => $($text:literal)|+,)*) => {
        /// Something to say to a person: a `key`, and the values for the placeholders of its text.
        ///
        /// A value called `detail` is English for a terminal or a program, which translations leave out.
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(tag = "key", rename_all = "snake_case"))]
        #[expect(missing_docs, reason = "each has its English beside it")]
        pub enum Phrase {
            $($name $({ $($field: $kind),* })?,)*
        }

        impl Phrase {
            /// The name of every variant, with its texts and the names of its values.
            #[cfg(test)]
            pub(super) const ALL: &[(&str, &[&str], &[&str])] =
                &[$((stringify!($name), &[$($text),+], &[$($(stringify!($field)),*)?])),*];
        }

        impl From<Phrase> for Value {
            fn from(phrase: Phrase) -> Self {
                Self::Phrase(match phrase {
                    $(Phrase::$name $({ $($field),* })? => Filled {
                        name: stringify!($name),
                        texts: &[$($text),+],
                        values: vec![$($((stringify!($field), Value::from($field))),*)?],
                    },)*
                })
            }
        }
    };
}
pub(super) use phrases;
