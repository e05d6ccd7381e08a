//! Signs push cells toward the ends of the range. When k cells of a line can hold only its k
//! smallest free digits, or its k largest, no other cell there can.

use crate::Digits;

/// Cells of a line, by their places from 1, that use up these digits between them.
#[derive(Clone, Copy)]
pub(super) struct Crowd {
    pub places: Digits,
    pub digits: Digits,
}

/// Reports each crowd in a line, which is given as the options of each of its cells.
pub(super) fn find<E>(line: [Digits; 9], mut found: impl FnMut(Crowd) -> Result<(), E>) -> Result<(), E> {
    let (mut free, mut by_highest, mut by_lowest) = (Digits::NONE, [Digits::NONE; 10], [Digits::NONE; 10]);
    for (place, options) in (1..).zip(line).filter(|(_, options)| options.has_several()) {
        free |= options;
        by_highest[usize::from(options.highest())] |= Digits::only(place);
        by_lowest[usize::from(options.lowest())] |= Digits::only(place);
    }
    for from_below in [true, false] {
        let (mut places, mut digits) = (Digits::NONE, Digits::NONE);
        // With one digit left over, it is simply that digit's only place.
        while (free - digits).len() > 2 {
            let next = if from_below { (free - digits).lowest() } else { (free - digits).highest() };
            digits |= Digits::only(next);
            places |= if from_below { by_highest } else { by_lowest }[usize::from(next)];
            if places.len() >= digits.len() {
                // A cell too many stays outside the crowd, and so is left with nothing.
                found(Crowd { places: places.iter().take(digits.len()).collect(), digits })?;
            }
        }
    }
    Ok(())
}
