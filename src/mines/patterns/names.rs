//! The patterns, and their words.

use serde::{Serialize, Serializer};

use crate::phrase;
use crate::text::Phrase;

/// In teaching order, so the lesser of two is the easier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Pattern {
    AllMines,
    AllSafe,
    OneOne,
    OneOnePlus,
    OneTwo,
    OneTwoPlus,
    OneTwoClassic,
    OneTwoOne,
    OneTwoTwoOne,
    OneOneReduced,
    OneTwoReduced,
    OneTwoOneReduced,
    Hole,
    DeepHole,
    Triangle,
    TriangleWithMine,
    TwoNumbers,
    OneThreeOneCorner,
    TwoTwoTwoCorner,
    TwoBetweenOnes,
    T,
    Chain,
    Count,
}

impl Pattern {
    pub const ALL: [Pattern; 23] = [
        Pattern::AllMines,
        Pattern::AllSafe,
        Pattern::OneOne,
        Pattern::OneOnePlus,
        Pattern::OneTwo,
        Pattern::OneTwoPlus,
        Pattern::OneTwoClassic,
        Pattern::OneTwoOne,
        Pattern::OneTwoTwoOne,
        Pattern::OneOneReduced,
        Pattern::OneTwoReduced,
        Pattern::OneTwoOneReduced,
        Pattern::Hole,
        Pattern::DeepHole,
        Pattern::Triangle,
        Pattern::TriangleWithMine,
        Pattern::TwoNumbers,
        Pattern::OneThreeOneCorner,
        Pattern::TwoTwoTwoCorner,
        Pattern::TwoBetweenOnes,
        Pattern::T,
        Pattern::Chain,
        Pattern::Count,
    ];

    /// The name in files and JSON. It never changes.
    pub fn key(self) -> &'static str {
        match self {
            Pattern::AllMines => "all-mines",
            Pattern::AllSafe => "all-safe",
            Pattern::OneOne => "1-1",
            Pattern::OneOnePlus => "1-1+",
            Pattern::OneTwo => "1-2",
            Pattern::OneTwoPlus => "1-2+",
            Pattern::OneTwoClassic => "1-2C",
            Pattern::OneTwoOne => "1-2-1",
            Pattern::OneTwoTwoOne => "1-2-2-1",
            Pattern::OneOneReduced => "1-1R",
            Pattern::OneTwoReduced => "1-2R",
            Pattern::OneTwoOneReduced => "1-2-1R",
            Pattern::Hole => "hole-1",
            Pattern::DeepHole => "hole-2",
            Pattern::Triangle => "triangle-1",
            Pattern::TriangleWithMine => "triangle-2",
            Pattern::TwoNumbers => "two-numbers",
            Pattern::OneThreeOneCorner => "1-3-1-corner",
            Pattern::TwoTwoTwoCorner => "2-2-2-corner",
            Pattern::TwoBetweenOnes => "1>2<1",
            Pattern::T => "T",
            Pattern::Chain => "chain",
            Pattern::Count => "count",
        }
    }

    pub fn from_key(key: &str) -> Option<Pattern> {
        Pattern::ALL.into_iter().find(|pattern| pattern.key() == key)
    }

    /// Whether it is one of the two rules of one number.
    pub fn is_basic(self) -> bool {
        matches!(self, Pattern::AllMines | Pattern::AllSafe)
    }

    pub fn name(self) -> Phrase {
        match self {
            Pattern::AllMines => phrase!("pattern.name.all-mines"),
            Pattern::AllSafe => phrase!("pattern.name.all-safe"),
            Pattern::Hole => phrase!("pattern.name.hole"),
            Pattern::DeepHole => phrase!("pattern.name.deep-hole"),
            Pattern::Triangle => phrase!("pattern.name.triangle"),
            Pattern::TriangleWithMine => phrase!("pattern.name.triangle-with-mine"),
            Pattern::TwoNumbers => phrase!("pattern.name.two-numbers"),
            Pattern::OneThreeOneCorner => phrase!("pattern.name.one-three-one-corner"),
            Pattern::TwoTwoTwoCorner => phrase!("pattern.name.two-two-two-corner"),
            Pattern::Chain => phrase!("pattern.name.chain"),
            Pattern::Count => phrase!("pattern.name.count"),
            _ => phrase!("pattern.name.figures", figures = self.key()),
        }
    }

    /// Why it holds.
    pub fn lesson(self) -> Phrase {
        match self {
            Pattern::AllMines => phrase!("pattern.why.all-mines"),
            Pattern::AllSafe => phrase!("pattern.why.all-safe"),
            Pattern::OneOne => phrase!("pattern.why.one-one"),
            Pattern::OneOnePlus => phrase!("pattern.why.one-one-plus"),
            Pattern::OneTwo => phrase!("pattern.why.one-two"),
            Pattern::OneTwoPlus => phrase!("pattern.why.one-two-plus"),
            Pattern::OneTwoClassic => phrase!("pattern.why.one-two-classic"),
            Pattern::OneTwoOne => phrase!("pattern.why.one-two-one"),
            Pattern::OneTwoTwoOne => phrase!("pattern.why.one-two-two-one"),
            Pattern::OneOneReduced => phrase!("pattern.why.one-one-reduced"),
            Pattern::OneTwoReduced => phrase!("pattern.why.one-two-reduced"),
            Pattern::OneTwoOneReduced => phrase!("pattern.why.one-two-one-reduced"),
            Pattern::Hole => phrase!("pattern.why.hole"),
            Pattern::DeepHole => phrase!("pattern.why.deep-hole"),
            Pattern::Triangle => phrase!("pattern.why.triangle"),
            Pattern::TriangleWithMine => phrase!("pattern.why.triangle-with-mine"),
            Pattern::TwoNumbers => phrase!("pattern.why.two-numbers"),
            Pattern::OneThreeOneCorner => phrase!("pattern.why.one-three-one-corner"),
            Pattern::TwoTwoTwoCorner => phrase!("pattern.why.two-two-two-corner"),
            Pattern::TwoBetweenOnes => phrase!("pattern.why.two-between-ones"),
            Pattern::T => phrase!("pattern.why.t"),
            Pattern::Chain => phrase!("pattern.why.chain"),
            Pattern::Count => phrase!("pattern.why.count"),
        }
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}
