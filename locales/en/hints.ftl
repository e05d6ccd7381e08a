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
###   $cells     - one or more cells of a line: "A and B" or "row 2, columns 1 and 4"
###   $places    - alternatives along the line that the sentence names: "A or B" or "column 1 or 4"
###   $line      - "row 2" or "column 4"
###   $digit     - one number of the puzzle
###   $digits    - a list of them: "1 or 2" or "1 and 2", as the English sense needs
###   $range, $start - one of the ranges below, such as "at least 3"
###   $direction - "rising" where the argument is about how small a cell can be, and "falling" for how large

## Names. These are not sentences: they go into the sentences as arguments.

name-this-cell = this cell
# Where there is no board, these three stand for a cell that has just been named. $same_cell and $last are always the
# subject of a clause.
name-same-cell = it
name-that-cell = that cell
name-last = the last
# $places is a name-all-lines.
name-cells-of-line = { $line }, { $places }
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
# The same chain where there is no board, and where there are too few letters for it.
name-chain = { $count } cells from { $from } to { $to }
name-chain-from-number = { $count } cells from the { $digit } in { $from } to { $to }
name-rest-of-chain = { $count } cells, to { $to }
name-lit-chain = the { $count } marked cells that end at { $to }
# These two stand in brackets, in place of inequalities such as "A > B > C and A > D".
name-lit-signs = follow the marked signs
name-signs-between = follow the signs between them
# Ranges, which follow "is" or "must be".
name-at-least = at least { $digit }
name-at-most = at most { $digit }
name-exactly = { $digit }
name-more-than = more than { $digit }
name-less-than = less than { $digit }

## The first rung: where to look. It must not give the conclusion away.

where-last-cell = Look at { $line }. Which number is it missing?
where-only-number = Look at { $line }. In one of its empty cells, only one number fits.
where-only-place = Look at { $line }. Where can its { $digit } go?
where-signs =
    { $direction ->
        [rising] Look at the signs in { $line }. How small can the cells at their wide ends be?
       *[falling] Look at the signs in { $line }. How large can the cells that they point at be?
    }
where-repeat = Look at the numbers in this row and this column.
where-reveal = No reasoning that we can explain gets any further here. We can give you a number from the solution.
hint-long = The reasoning for the next number is long, however it is told. You can follow it, or just take the number.

## The second rung: the conclusion, with no reason.

what-place = { CAPITALISED($cell) } must be { $digit }.
what-rule-out = { CAPITALISED($cell) } can't be { $digits }.

## The third rung: facts. A scene gives one or two causes, and then sums up.

# $numbers, $in_row and $in_column are lists such as "a 2 and a 5", or "1, 2 and 5".
fact-line-has = { CAPITALISED($line) } already has { $numbers }.
fact-lines-have = { CAPITALISED($row) } already has { $in_row }, and { $column } has { $in_column }.
# $lines lists $count lines that cross $line, such as "column 2 or 4".
fact-crossing-lines-have =
    { $count ->
        [one] The { $digit } of { $line } can't go in { $lines }, which already has { a-digit }.
       *[other] The { $digit } of { $line } can't go in { $lines }, which already have { a-digit }.
    }
# The same for several numbers.
fact-crossing-lines-have-all =
    { $count ->
        [one] The { $digits } of { $line } can't go in { $lines }, which already has them.
       *[other] The { $digits } of { $line } can't go in { $lines }, which already have them.
    }
# $source is "drill" where the board came with its notes, and no hint has been given.
fact-noted =
    { $source ->
        [drill] The notes already rule out { $digits } for { $cell }.
       *[hint] An earlier hint crossed out { $digits } in { $cell }.
    }
# In these two, $cells are along the line: "A and B", or "columns 1 and 4". The second follows a sentence that names
# the numbers.
fact-noted-in-line =
    { $source ->
        [drill] The notes already rule out { $cells } for the { $digits } of { $line }.
       *[hint] An earlier hint ruled out { $cells } for the { $digits } of { $line }.
    }
fact-noted-too =
    { $source ->
        [drill] The notes rule out { $cells } too.
       *[hint] An earlier hint ruled out { $cells } too.
    }
fact-out = So { $cells } can't be { $digits }.
fact-range = So { $cell } is { $range }.
# In the "-after" messages, $seen lists what an earlier move of this same hint ruled out.
fact-range-after = We saw that { $cell } can't be { $seen }, so it is { $range }.
# $options lists $count numbers.
fact-options =
    { $count ->
        [one] So { $cell } must be { $options }.
       *[other] So { $cell } can only be { $options }.
    }
fact-options-after =
    { $count ->
        [one] We saw that { $cell } can't be { $seen }, so it must be { $options }.
       *[other] We saw that { $cell } can't be { $seen }, so it can only be { $options }.
    }
# $places lists $count cells. The sentence before these two has named the line.
fact-places =
    { $count ->
        [one] So the { $digits } must go in { $places }.
       *[other] So the { $digits } can only go in { $places }.
    }
fact-places-after =
    { $count ->
        [one] We also ruled out { $seen }, so the { $digits } must go in { $places }.
       *[other] We also ruled out { $seen }, which leaves { $places } for the { $digits }.
    }
# This stands in for fact-places-after where $seen would be a long list. The board marks those cells.
fact-places-after-many = With the cells ruled out before, that leaves { $places }.
fact-place-after-signs = With { $seen } ruled out, the { $digit } of { $line } must go in { $places }.
fact-last-place = The only empty cell of { $line } is in { $places }, so the { $digit } must go there.

## The third rung: signs and chains of signs.

why-line-needs = { CAPITALISED($line) } needs { a-digit } somewhere.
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
# $neighbour is a cell, or a name-neighbouring-number.
why-sign =
    { $direction ->
        [rising] { CAPITALISED($cell) } is greater than { $neighbour }, so { $same_cell } must be { $range }.
       *[falling] { CAPITALISED($cell) } is smaller than { $neighbour }, so { $same_cell } must be { $range }.
    }
why-sign-from-cell =
    { $direction ->
        [rising] { CAPITALISED($from) } is { $start } and { $cell } is greater, so { $same_cell } must be { $range }.
       *[falling] { CAPITALISED($from) } is { $start } and { $cell } is smaller, so { $same_cell } must be { $range }.
    }
# In these two, $chain is a name-inequality or one of the name-…-chain messages. why-chain-end follows either.
why-chain =
    { $direction ->
        [rising] The signs make a rising chain: { $chain }.
       *[falling] The signs make a falling chain: { $chain }.
    }
why-chain-from-cell =
    { $direction ->
        [rising] { CAPITALISED($from) } is { $start }, and starts a rising chain: { $chain }.
       *[falling] { CAPITALISED($from) } is { $start }, and starts a falling chain: { $chain }.
    }
# $numbers has one number for each cell of the chain, such as "1, 2 and 3". $last is a letter, or name-last.
why-chain-end =
    { $direction ->
        [rising] Even at their lowest these are { $numbers }, so { $last } must be { $range }.
       *[falling] Even at their highest these are { $numbers }, so { $last } must be { $range }.
    }

## The third rung: following a supposition. Supposed numbers stay on the board while these are read.

why-facts-first = First, some facts that we will need.
why-suppose = Suppose { $cell } is { $digits }.
# $place is a cell of $line: "A", or "column 3".
why-repeat-ruled-out = { CAPITALISED($line) } now has its { $digit } in { $place }, so { $cell } can't be { $digit }.
why-only-as-seen = { CAPITALISED($cell) } can only be { $digit }, as we saw.
why-leaves-only = That leaves only the { $digits } for { $cell }.
# This follows a sentence about the cell.
why-leaves-only-that = That leaves only the { $digit }.
# $cells is $count cells, and $digits the numbers supposed in them.
why-taken =
    { $count ->
        [one] { CAPITALISED($cells) } now holds the { $digits }, so it can't take the { $digit }.
       *[other] { CAPITALISED($cells) } are now filled, so they can't take the { $digit }.
    }
why-seen = We saw that { $cells } can no longer be { $digit }.
why-only-place-now = The { $digit } of { $line } had to go in { $places }, so it must go in { $place }.
why-no-place = But the { $digit } of { $line } had to go in { $places }, so now it has nowhere to go.
why-no-number = That leaves no number at all for { $cell }.
why-repeat = But now { $line } has the { $digit } twice, in { $cells }.
why-already = But { $cell } is already { $digit }.
why-impossible = That is impossible, so { $cell } can't be { $digits } after all.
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
why-not-no-short-reason = { CAPITALISED($cell) } is not { $digit }, but we can find no short reason yet. Ask again when more of the grid is filled in.
why-not-filled = { CAPITALISED($cell) } already holds { a-digit }.
why-not-off-board = This board has no such cell or number.
