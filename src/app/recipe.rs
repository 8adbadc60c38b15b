//! The library's `Size` as a flag's value, and its `Strategy` as JSON. Both impls are public API.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::text::msg;
use crate::{Size, Strategy};

impl ValueEnum for Size {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Tiny, Self::Small, Self::Large, Self::Max]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Tiny => ("tiny", msg!("size-tiny")),
            Self::Small => ("small", msg!("size-small")),
            Self::Large => ("large", msg!("size-large")),
            Self::Max => ("max", msg!("size-max")),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Strategy", 2)?;
        fields.serialize_field("name", self.name)?;
        fields.serialize_field("about", self.about)?;
        fields.end()
    }
}
