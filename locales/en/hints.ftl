### The sentences of hints that every technique shares. Those of one technique are in techniques.ftl.
###
### The reader is a newspaper solver on a phone. They know the rules and no technique names. Write as a friend
### would talk, and leave nothing for them to work out.
###
### Each sentence is read in two ways. Beside the board a cell is a letter, such as "A". For screen readers and the
### command line it is "row 2, column 4". The same text must work with both, so avoid possessives of cells. Letters
### are given out in the order in which the English first mentions them, but any order is correct.
###
### Arguments that many messages share:
###   $cell, $from, $other - one cell: "A", "this cell" or "row 2, column 4"
###   $cells     - one or more cells of a line: "A and B" or "columns 1 and 4 of row 2"
###   $places    - cells along the line that the sentence names: "A and B" or "columns 1 and 4"
###   $line      - "row 2" or "column 4"
###   $digit     - one number of the puzzle
###   $digits    - a list of them: "1 or 2" or "1 and 2", as the English sense needs
###   $range, $start - one of the ranges below, such as "at least 3"
###   $result    - one of the clauses below, such as "A must be 3"
###   $direction - "rising" where the argument is about how small a cell can be, and "falling" for how large

## Whole sentences, joined or chosen between. $words may read differently beside the board and away from it.

two-sentences = { $first } { $second }
either-reading = { $words }

## Names. These are not sentences: they go into the sentences as arguments.

name-this-cell = this cell
name-marked-cells = the marked cells
# Where there is no board, these stand for a cell that has just been named. $same_cell is the subject of a clause.
name-same-cell = it
name-that-cell = that cell
name-those-cells = those cells
name-next-cell = the next cell
name-far-end = the far end
# A count of cells, from 2 to 9. It is in words, so that it is not taken for a number of the puzzle.
name-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[9] nine
    }
name-is =
    { $count ->
        [one] is
       *[other] are
    }
# $digits is one number or several.
name-number = the { $digits }
name-number-of-line = the { $digits } of { $line }
# $places is a name-all-lines.
name-cells-of-line = { $places } of { $line }
# $kind is "row" or "column". $numbers is a list of $count numbers.
name-all-lines =
    { $kind ->
        [row]
            { $count ->
                [one] row { $numbers }
               *[other] rows { $numbers }
            }
       *[column]
            { $count ->
                [one] column { $numbers }
               *[other] columns { $numbers }
            }
    }
name-any-line =
    { $kind ->
        [row] row { $numbers }
       *[column] column { $numbers }
    }
name-neighbour =
    { $side ->
        [up] the cell above it
        [down] the cell below it
        [left] the cell to its left
       *[right] the cell to its right
    }
name-neighbouring-number =
    { $side ->
        [up] the { $digit } above it
        [down] the { $digit } below it
        [left] the { $digit } to its left
       *[right] the { $digit } to its right
    }
# A chain of signs beside the board, such as "2 < A < B". The spaces do not break.
name-inequality =
    { $direction ->
        [rising] { $rest }{"\u00A0"}<{"\u00A0"}{ $last }
       *[falling] { $rest }{"\u00A0"}>{"\u00A0"}{ $last }
    }
# Where a chain starts, when there is no board.
name-number-in-cell = the { $digit } in { $cell }
name-cell-with-limit = { $cell }, which is { $range }
# A chain for which there are too few letters.
name-lit-chain = the { name-count } marked cells
# These two stand in brackets, in place of inequalities such as "A > B > C and A > D".
name-lit-signs = follow the marked signs
name-signs-between = by the signs
# Ranges, which follow "is" or "must be".
name-at-least = at least { $digit }
name-at-most = at most { $digit }
name-exactly = { $digit }
name-and-beyond =
    { $direction ->
        [rising] { $digit } or more
       *[falling] { $digit } or less
    }
name-more-than = more than { $digit }
name-less-than = less than { $digit }
# A range, and the numbers that it was worked out in order to rule out.
name-range-and-point = { $range }, which rules out the { $digits }

## Results. These are whole clauses, and follow "so".

result-out = { $cell } can't be { $digits }
result-range = { $cell } must be { $range }
# $options lists $count numbers.
result-options =
    { $count ->
        [0] { $cell } has no number left
        [one] { $cell } must be { $options }
       *[other] { $cell } can only be { $options }
    }
# A list of either of these counts along a chain.
result-would-be = { $cell } would be { $range }
result-is = { $cell } is { $range }

## The first rung: where to look. It must not give the conclusion away.

where-last-cell = Look at { $line }. Which number is it missing?
where-only-number = Look at { $line }. In one of its empty cells, only one number fits.
where-only-place = Look at { $line }. Where can its { $digit } go?
where-signs =
    { $direction ->
        [rising] Look at the signs in { $line }. One of them stops a cell from being too small.
       *[falling] Look at the signs in { $line }. One of them stops a cell from being too large.
    }
where-repeat = Look at the numbers in this row and this column.
where-reveal = No reasoning that we can explain gets any further here. We can give you a number from the solution.

## The second rung: the conclusion, with no reason.

what-place = { CAPITALISED($cell) } must be { $digit }.
what-rule-out = { CAPITALISED($cell) } can't be { $digits }.
what-limit = { CAPITALISED($cell) } must be { $range }, so cross out its { $digits }.

## The third rung: aims, which say what the moves that follow are for.

# Here and below, $numbers and $in_other are lists such as "a 2 and a 5", or "1, 2 and 5".
aim-line-needs = { CAPITALISED($line) } needs { $numbers } somewhere.
aim-next-places = Now, where can { $line } have its { $digits }?
aim-next-cell = Now see what { $cell } can be.
# These two follow why-suppose.
aim-no-place = We will see that { $line } then has no place for its { $digit }.
aim-no-number = We will see that no number then fits in { $cell } at all.
aim-only-number = See what { $cell } can be.
# The argument turns to $from, which is $steps signs away. $same_from names it again.
why-detour =
    { $direction ->
        [rising]
            { $steps ->
                [one] { CAPITALISED($cell) } is greater than { $from }, so first see how small { $same_from } can be.
               *[other] The signs make { $cell } greater than { $from } ({ $signs }), so first see how small { $same_from } can be.
            }
       *[falling]
            { $steps ->
                [one] { CAPITALISED($cell) } is smaller than { $from }, so first see how large { $same_from } can be.
               *[other] The signs make { $cell } smaller than { $from } ({ $signs }), so first see how large { $same_from } can be.
            }
    }
why-detour-for =
    { $direction ->
        [rising]
            { $steps ->
                [one] Whether { $cell } can be { $digits } depends on { $from }, which is smaller.
               *[other] Whether { $cell } can be { $digits } depends on { $from }, which is smaller ({ $signs }).
            }
       *[falling]
            { $steps ->
                [one] Whether { $cell } can be { $digits } depends on { $from }, which is greater.
               *[other] Whether { $cell } can be { $digits } depends on { $from }, which is greater ({ $signs }).
            }
    }

## The third rung: what one cell can be.

# $mention is "now" where some of the numbers are only supposed, and "but" after a why-try.
fact-line-has =
    { $mention ->
        [now] { CAPITALISED($line) } now has { $numbers }, so { $result }.
        [but] But { $line } has { $numbers }, so { $result }.
       *[already] { CAPITALISED($line) } already has { $numbers }, so { $result }.
    }
fact-lines-have =
    { $mention ->
        [now] { CAPITALISED($line) } now has { $numbers }, and { $other } has { $in_other }, so { $result }.
        [but] But { $line } has { $numbers } and { $other } has { $in_other }, so { $result }.
       *[already] { CAPITALISED($line) } has { $numbers } and { $other } has { $in_other }, so { $result }.
    }
# The same two, where a fact-noted follows with the result.
fact-line-has-only =
    { $mention ->
        [now] { CAPITALISED($line) } now has { $numbers }.
       *[already] { CAPITALISED($line) } already has { $numbers }.
    }
fact-lines-have-only =
    { $mention ->
        [now] { CAPITALISED($line) } now has { $numbers }, and { $other } has { $in_other }.
       *[already] { CAPITALISED($line) } already has { $numbers }, and { $other } has { $in_other }.
    }
# A hint, a drill or the player may have crossed these out, so the sentence does not say who. $digits lists $count.
fact-noted = The { $digits } in { $cell } { name-is } already crossed out, so { $result }.
# The same, where the result would only repeat it.
fact-noted-only = The { $digits } in { $cell } { name-is } already crossed out.
# In these two, $options lists $count numbers.
fact-so-far =
    { $count ->
        [one] { CAPITALISED($cell) } was down to just { $options }.
       *[other] So far, { $cell } could be { $options }.
    }
fact-leaves =
    { $count ->
        [0] That leaves no number at all for { $cell }.
       *[other] That leaves only { $options } for { $cell }.
    }

## The third rung: where a line can have a number. $number is a name-number or a name-number-of-line.

fact-empty-cells = Its empty cells, { $places }, are the ones to try.
# $lines lists $count lines that cross the line, such as "column 2 or 4".
fact-crossing-lines-have =
    { $mention ->
        [now]
            { $count ->
                [one] { CAPITALISED($number) } can't go in { $lines }, which now has { $numbers }.
               *[other] { CAPITALISED($number) } can't go in { $lines }, which now have { $numbers }.
            }
       *[already]
            { $count ->
                [one] { CAPITALISED($number) } can't go in { $lines }, which already has { $numbers }.
               *[other] { CAPITALISED($number) } can't go in { $lines }, which already have { $numbers }.
            }
    }
# $number names $count numbers.
fact-noted-in-line = { CAPITALISED($number) } { name-is } already crossed out in { $places }.
fact-struck-before = We have already crossed out { $number } in { $cells }.
fact-to-try = That leaves { $places } to try.
# In these three, $places lists $count cells.
fact-places =
    { $count ->
        [0] That leaves nowhere for { $number }.
       *[other] That leaves only { $places } for { $number }.
    }
# $filled is the cells of the line that hold supposed numbers.
fact-places-after-filling =
    { $count ->
        [0] With { $filled } filled, no cell is left for { $number }.
        [one] With { $filled } filled, only { $places } is left for { $number }.
       *[other] With { $filled } filled, only { $places } are left for { $number }.
    }
fact-only-empty =
    { $count ->
        [one] In { $line }, only { $places } is empty, so the { $digits } must go there.
       *[other] In { $line }, only { $places } are empty, so those are the only places for the { $digits }.
    }

## The third rung: signs and chains of signs. $range may be a name-range-and-point.

# $neighbour is a name-neighbour.
why-bare-sign =
    { $direction ->
        [rising] { CAPITALISED($cell) } is greater than { $neighbour }, so { $same_cell } can't be { $digit }, the smallest number.
       *[falling] { CAPITALISED($cell) } is smaller than { $neighbour }, so { $same_cell } can't be { $digit }, the largest number.
    }
# $cells is always several.
why-bare-signs =
    { $direction ->
        [rising] { CAPITALISED($cells) } are each greater than a neighbour, so they can't be { $digit }, the smallest number.
       *[falling] { CAPITALISED($cells) } are each smaller than a neighbour, so they can't be { $digit }, the largest number.
    }
# $neighbour is a name-neighbouring-number, or a cell whose limit the sentence before has given.
why-sign =
    { $direction ->
        [rising] { CAPITALISED($cell) } is greater than { $neighbour }, so { $same_cell } must be { $range }.
       *[falling] { CAPITALISED($cell) } is smaller than { $neighbour }, so { $same_cell } must be { $range }.
    }
why-sign-from-cell =
    { $direction ->
        [rising] { CAPITALISED($cell) } is greater than { $from }, which is { $start }, so { $same_cell } is { $range }.
       *[falling] { CAPITALISED($cell) } is smaller than { $from }, which is { $start }, so { $same_cell } is { $range }.
    }
# $chain is a name-inequality or a name-lit-chain. One of the three messages after this follows it.
why-chain =
    { $direction ->
        [rising] { CAPITALISED($cell) } is the largest in a chain: { $chain }.
       *[falling] { CAPITALISED($cell) } is the smallest in a chain: { $chain }.
    }
# $results is a list of result-is.
why-chain-from-number =
    { $direction ->
        [rising] Counting up from the { $digit }, { $results }.
       *[falling] Counting down from the { $digit }, { $results }.
    }
# The chain has $count other cells, and $digit is the smallest or the largest number.
why-chain-from-end =
    { $direction ->
        [rising] The other { name-count } need smaller numbers, and { $digit } is the lowest there is, so { $cell } is { $range }.
       *[falling] The other { name-count } need larger numbers, and { $digit } is the highest there is, so { $cell } is { $range }.
    }
why-chain-from-cell = As { $from } is { $start }, { $results }.
# Where there is no board, this takes the place of both sentences. $start is a cell, perhaps with its number or limit.
why-whole-chain =
    { $direction ->
        [rising] { CAPITALISED($cell) } is the largest in a chain of { name-count } from { $start }, so it is { $range }.
       *[falling] { CAPITALISED($cell) } is the smallest in a chain of { name-count } from { $start }, so it is { $range }.
    }

## The third rung: trying $digits, which is one or two numbers or a name-and-beyond, at the end of a chain.
## $other is its first cell, which would have to be one of $forced. A sentence follows that says why it can't be.

why-try =
    { $direction ->
        [rising] If { $cell } were { $digits }, then { $other }, which is smaller, would have to be { $forced }.
       *[falling] If { $cell } were { $digits }, then { $other }, which is greater, would have to be { $forced }.
    }
# It follows a why-chain. $results is a list of result-would-be.
why-try-along = If { $cell } were { $digits }, then { $results }.
# Where there is no board, this takes the place of both. $steps is 2 or more.
why-try-far =
    { $direction ->
        [rising] If { $cell } were { $digits }, then { $other }, { $steps } signs lower, would be { $forced }.
       *[falling] If { $cell } were { $digits }, then { $other }, { $steps } signs higher, would be { $forced }.
    }

## The third rung: suppositions and endings. Supposed numbers stay on the board while these are read.

why-suppose = Suppose { $cell } is { $digits }.
why-suppose-next = Now suppose that { $cell } is { $digit }.
why-repeat = But now { $line } has the { $digit } twice, in { $cells }.
why-already = But { $cell } is already { $digit }.
why-impossible = That is impossible, so { $cell } can't be { $digits }.
why-limit = So { $cell } must be { $range }.
why-rule-out = So { $cell } can't be { $digits }.
why-reveal = { CAPITALISED($cell) } is { $digit }. This is taken from the solution, as we have no reasoning for it.
why-leads-to = That leads to { a-digit } in { $cell }.

## What a tap on a struck note says. Here $cell is "this cell" beside the board.

note-number = { CAPITALISED($line) } already has { a-digit }, so { $cell } can't be { $digit }.
note-supposed-number = We are supposing { a-digit } elsewhere in { $line }, so { $cell } can't be { $digit }.
note-sign = The signs make { $cell } { $range }, so it can't be { $digit }.
note-scene = This hint shows that { $cell } can't be { $digit }.

## Answers to "why can't this number go here?". Here $cell is "this cell" beside the board.

# The argument follows, in $ideas parts.
why-not-because =
    { $ideas ->
        [one] Here is why { $cell } can't be { $digit }.
       *[other] Here is why { $cell } can't be { $digit }, in { $ideas } parts.
    }
why-not-right = It can: { $digit } is the right number for { $cell }.
why-not-possible = It can: this puzzle has several solutions, and one of them has { a-digit } in { $cell }.
why-not-no-short-reason = { CAPITALISED($cell) } is not { $digit }, but we can find no short reason for that yet. It gets easier to see once the next few cells are worked out.
why-not-filled = { CAPITALISED($cell) } already holds { a-digit }.
why-not-off-board = This board has no such cell or number.
