//! Tells neat handwriting from print, by comparing the digits of a grid.
//!
//! A grid's clues have one height, weight and colour, and sit at the same spot in their boxes to a fraction of a pixel.
//! No hand is so even, which says more than the shape of one digit can. So the digits are split into a printed group
//! and a written one, in the way that makes their measures likeliest. Every score here is a natural logarithm.

use crate::geometry::{best_by, median};
use crate::glyph::Glyph;

/// How one measure varies, as the scales of Student's t distributions, whose long tails forgive a shadow or a speck.
struct Variation {
    /// The measure's usual value.
    usual: f32,
    /// How far one group's median may be from that.
    between_groups: f32,
    /// How far a digit may be from its group's median.
    within_group: f32,
}

/// One measure of a digit, and how it varies in print and in handwriting.
struct Measure {
    of: fn(&Glyph) -> f32,
    print: Variation,
    hand: Variation,
}

const fn varies(usual: f32, between_groups: f32, within_group: f32) -> Variation {
    Variation { usual, between_groups, within_group }
}

const MEASURES: [Measure; 7] = [
    Measure { of: |glyph| glyph.height, print: varies(15.0, 4.0, 0.3), hand: varies(16.0, 3.0, 1.3) },
    Measure { of: |glyph| glyph.drop, print: varies(0.0, 0.9, 0.17), hand: varies(0.0, 0.6, 1.1) },
    Measure { of: |glyph| glyph.indent, print: varies(0.0, 0.45, 0.24), hand: varies(0.0, 0.6, 1.1) },
    Measure { of: |glyph| glyph.weight, print: varies(0.0, 0.25, 0.06), hand: varies(-0.1, 0.2, 0.07) },
    Measure { of: |glyph| glyph.darkness, print: varies(-0.03, 0.08, 0.04), hand: varies(-0.3, 0.3, 0.07) },
    Measure { of: |glyph| glyph.blueness, print: varies(0.0, 10.0, 3.0), hand: varies(5.0, 25.0, 3.5) },
    Measure { of: |glyph| glyph.neatness, print: varies(7.5, 2.0, 1.7), hand: varies(-6.0, 4.0, 3.6) },
];

/// Print is seldom less neat than this, whatever else is in its grid.
const UNTIDIEST_PRINT: f32 = 1.0;
/// Handwriting is seldom neater than this.
const NEATEST_HAND: f32 = 4.0;
/// An app may set a player's digits in a second type. That is this much less likely than a grid with handwriting.
const SECOND_TYPE: f32 = -3.0;
/// The search starts from each of this many of the neatest digits, as the only printed one.
const MOST_STARTS: usize = 10;
/// From each start, the digits are sorted into the groups this many times.
const ROUNDS: usize = 3;
/// The measures are not independent, so the odds that they give are too long. Their logarithms are scaled by this.
const CAUTION: f32 = 0.8;
/// The longest odds that are given either way.
const MOST_LOG_ODDS: f32 = 9.0;
/// If every digit is neat, uneven ones are still taken for print, but only by these odds, so they may be doubted.
const UNEVEN_PRINT_LOG_ODDS: f32 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Print,
    Hand,
}

impl Script {
    fn variation(self, measure: &Measure) -> &Variation {
        if self == Self::Print { &measure.print } else { &measure.hand }
    }
}

/// The density of Student's t distribution with three degrees of freedom, apart from a constant.
fn log_density(distance: f32, scale: f32) -> f32 {
    let tail = 1.0 + distance * distance / (3.0 * scale * scale);
    -libm::logf(tail * tail * scale)
}

/// Digits that are taken to be in one type, or in one person's hand.
struct GlyphGroup {
    script: Script,
    members: Vec<Glyph>,
    medians: [f32; MEASURES.len()],
}

impl GlyphGroup {
    fn new(script: Script, members: Vec<Glyph>) -> Self {
        let medians = MEASURES.each_ref().map(|measure| median(members.iter().map(measure.of)));
        Self { script, members, medians }
    }

    /// How well a digit would fit in.
    fn fit(&self, glyph: &Glyph) -> f32 {
        let out_of_character = match self.script {
            Script::Print => UNTIDIEST_PRINT - glyph.neatness,
            Script::Hand => (glyph.neatness - NEATEST_HAND) / 3.0,
        };
        let likeness = MEASURES.iter().zip(self.medians).map(|(measure, median)| {
            log_density((measure.of)(glyph) - median, self.script.variation(measure).within_group)
        });
        likeness.sum::<f32>() - out_of_character.max(0.0)
    }

    /// How likely its members' measures are. The medians were chosen to suit them, which Laplace's approximation
    /// makes up for.
    fn score(&self) -> f32 {
        if self.members.is_empty() {
            return 0.0;
        }
        let of_median = |(measure, median): (&Measure, f32)| {
            let &Variation { usual, between_groups, within_group } = self.script.variation(measure);
            let error = within_group / (self.members.len() as f32).sqrt();
            libm::logf(error) + log_density(median - usual, (between_groups * between_groups + error * error).sqrt())
        };
        let of_medians: f32 = MEASURES.iter().zip(self.medians).map(of_median).sum();
        of_medians + self.members.iter().map(|glyph| self.fit(glyph)).sum::<f32>()
    }
}

/// A way to split a grid's digits into those in the clues' type, and the rest.
#[derive(Clone)]
struct Split<'a> {
    glyphs: &'a [Glyph],
    is_printed: Vec<bool>,
}

/// How likely a [`Split`] is, and what its second group is likeliest to be.
#[derive(Clone, Copy)]
struct SplitScore {
    score: f32,
    rest: Script,
}

impl<'a> Split<'a> {
    fn by(glyphs: &'a [Glyph], is_printed: impl Fn(usize) -> bool) -> Self {
        Self { glyphs, is_printed: (0..glyphs.len()).map(is_printed).collect() }
    }

    fn likeliest(glyphs: &'a [Glyph]) -> Option<Self> {
        let mut by_neatness: Vec<usize> = (0..glyphs.len()).collect();
        by_neatness.sort_by(|&a, &b| glyphs[b].neatness.total_cmp(&glyphs[a].neatness));
        let alone = by_neatness.into_iter().take(MOST_STARTS).map(|first| Self::by(glyphs, |i| i == first));
        let starts = alone.chain([Self::by(glyphs, |i| glyphs[i].neatness > 0.0)]);
        let rounds = starts.flat_map(|start| std::iter::successors(Some(start), Self::regrouped).take(1 + ROUNDS));
        let undivided = [true, false].map(|is_printed| Self::by(glyphs, |_| is_printed));
        best_by(rounds.chain(undivided), |split| split.score().score)
    }

    fn members(&self, is_printed: bool) -> Vec<Glyph> {
        self.glyphs.iter().zip(&self.is_printed).filter(|&(_, &is)| is == is_printed).map(|(&glyph, _)| glyph).collect()
    }

    /// The split with each digit in the group that it fits best, or None if none would move.
    fn regrouped(&self) -> Option<Self> {
        let print = GlyphGroup::new(Script::Print, self.members(true));
        let hand = GlyphGroup::new(Script::Hand, self.members(false));
        let next = Self::by(self.glyphs, |i| print.fit(&self.glyphs[i]) > hand.fit(&self.glyphs[i]));
        (!print.members.is_empty() && !hand.members.is_empty() && next.is_printed != self.is_printed).then_some(next)
    }

    fn with_moved(&self, digit: usize) -> Self {
        Self::by(self.glyphs, |i| self.is_printed[i] != (i == digit))
    }

    fn score(&self) -> SplitScore {
        let (print, hand) =
            (GlyphGroup::new(Script::Print, self.members(true)), GlyphGroup::new(Script::Hand, self.members(false)));
        // Any share of the digits may be written, so a digit is likelier to be in the larger group.
        let of_sizes = libm::lgammaf(print.members.len() as f32 + 0.7) + libm::lgammaf(hand.members.len() as f32 + 0.4);
        let as_hand = hand.score();
        let as_type = GlyphGroup { script: Script::Print, ..hand }.score() + SECOND_TYPE;
        let rest = if as_type > as_hand && !print.members.is_empty() { Script::Print } else { Script::Hand };
        SplitScore { score: of_sizes + print.score() + if rest == Script::Print { as_type } else { as_hand }, rest }
    }
}

/// For each of a grid's digits, the odds that it is printed rather than written, as a natural logarithm.
pub fn print_log_odds(glyphs: &[Glyph]) -> Vec<f32> {
    let Some(split) = Split::likeliest(glyphs) else { return Vec::new() };
    // Shadows and old-style figures make print uneven too, so unevenness counts for more if some digit is untidy.
    let untidiest = glyphs.iter().map(|glyph| glyph.neatness).fold(f32::MAX, f32::min);
    let least = (1.5 * (untidiest - NEATEST_HAND)).clamp(-MOST_LOG_ODDS, UNEVEN_PRINT_LOG_ODDS);
    let best = split.score();
    let log_odds = |digit: usize| {
        let moved = split.with_moved(digit).score();
        let (with_print, with_rest) = if split.is_printed[digit] { (best, moved) } else { (moved, best) };
        match with_rest.rest {
            Script::Hand => CAUTION * (with_print.score - with_rest.score),
            Script::Print => glyphs[digit].neatness + NEATEST_HAND,
        }
    };
    (0..glyphs.len()).map(|digit| log_odds(digit).clamp(least, MOST_LOG_ODDS)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLUE: Glyph =
        Glyph { height: 15.0, drop: 0.1, indent: 0.0, weight: 0.1, darkness: 0.0, blueness: 0.0, neatness: 8.0 };

    fn printed(glyphs: &[Glyph]) -> Vec<bool> {
        print_log_odds(glyphs).iter().map(|&log_odds| log_odds > 0.0).collect()
    }

    #[test]
    fn uneven_digits_are_written_though_most_look_printed_alone() {
        let hand = [(13.0, 1.5, -0.5, 5.0), (16.5, -1.2, 1.4, 3.0), (14.0, 0.8, 2.0, -2.0), (17.0, -2.0, -1.1, 6.0)];
        let hand =
            hand.map(|(height, drop, indent, neatness)| Glyph { height, drop, indent, neatness, weight: -0.2, ..CLUE });
        assert_eq!(printed(&[&[CLUE; 2][..], &hand].concat()), [true, true, false, false, false, false]);
    }

    #[test]
    fn even_digits_in_a_second_type_are_printed() {
        let typed = Glyph { height: 12.0, weight: -0.3, darkness: -0.4, blueness: 120.0, neatness: 2.0, ..CLUE };
        assert_eq!(printed(&[[CLUE; 3], [typed; 3]].concat()), [true; 6]);
    }
}
