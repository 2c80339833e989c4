//! Every public name and signature of the crate at release 35b208c. A break fails to compile.
//! Add to these files for a later release, and never change what is in them.

/// Names every field of a struct with its type, so that a new field fails too.
macro_rules! fields {
    ($type:ty = $name:ident { $($field:ident: $kind:ty),* $(,)? }) => {
        let _ = |value: $type| {
            let $name { $($field),* } = value;
            $(let $field: $kind = $field;)*
            $name { $($field),* }
        };
    };
}

/// Matches with no wildcard, so that a new variant fails too.
macro_rules! variants {
    ($type:ty: $($variant:pat),*) => {
        let _ = |value: $type| match value { $($variant => ()),* };
    };
}

macro_rules! implements {
    ($($type:ty),*: $first:path $(| $other:path)*) => {{
        fn check<T: $first $(+ $other)*>() {}
        $(check::<$type>();)*
    }};
}

/// Each function must coerce to the pointer type after it.
macro_rules! signatures {
    ($($function:expr => $pointer:ty;)*) => { $(let _: $pointer = $function;)* };
}

mod lesson;
mod queens;
mod search;
mod view;
