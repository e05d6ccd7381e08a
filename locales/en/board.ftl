## What a screen reader says of the board and the keypad.

board-label = Puzzle
keypad-label = Number pad
keypad-left = { $count } left

## A cell. Its details are the messages below, joined by commas.

cell-label = Row { $row }, column { $column }: { $details }
cell-empty = empty
cell-clue = clue { $digit }
cell-supposed = supposed { $digit }
cell-notes = notes { $notes }
cell-struck = crossed out { $notes }
# A hint has reached this number, and the person has yet to place it.
cell-offered = must be { $digit }
cell-impossible = contradiction
# The digit that another solution has here.
cell-rival-digit = or { $digit }
cell-mistaken-digit = not your { $digit }
cell-repeated = repeated
cell-wrong = wrong
cell-highlighted = highlighted
cell-to-check = to check
cell-less = less than the cell { cell-side }
cell-greater = greater than the cell { cell-side }
cell-should-be-less = should be less than the cell { cell-side }
cell-should-be-greater = should be greater than the cell { cell-side }
cell-check-gap = check the gap { cell-side }
cell-side =
    { $side ->
        [up] above
        [right] to the right
        [down] below
       *[left] to the left
    }


