## Names that any screen or command may use.

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-beyond = Beyond Expert
# A size and a level: "5×5 Easy".
puzzle-kind = { $side }×{ $side } { $level }
level-unknown = the levels are easy, medium, hard and expert

cell = row { $row }, column { $column }
row = row { $number }
column = column { $number }
gap-in-row = in row { $row } between columns { $left } and { $right }
gap-in-column = in column { $column } between rows { $above } and { $below }
a-size =
    { $side ->
        [8] an 8×8
       *[other] a { $side }×{ $side }
    }
a-digit =
    { $digit ->
        [8] an 8
       *[other] a { $digit }
    }

## Why something is not a puzzle. Each is a clause, which follows a colon in another message.

puzzle-error-size = size { $side } is not supported: a puzzle is 3×3 to 9×9
puzzle-error-digit = { a-size } puzzle uses 1 to { $side }, so it cannot hold { $digit }
puzzle-error-off-board = a clue lies outside the grid
puzzle-error-not-neighbours = a sign joins { $smaller } to { $larger }, which do not touch
puzzle-error-both-ways = the sign between { $smaller } and { $larger } points both ways
puzzle-error-givens = the givens of { a-size } puzzle are { $cells } digits or dots

## Why something is not a date, and why no puzzle was made. These are clauses too.

date-error-format = a date is written YYYY-MM-DD, such as 2027-03-14
date-error-no-such-day = the calendar has no such day
generate-error-too-small = puzzles are generated at sizes 4 to 9
generate-error-beyond = puzzles are generated at easy, medium, hard and expert
generate-error-gave-up = this seed gave no puzzle of that level; try another
