## The Keys dialog: each key, and what it does.

key-move = Arrows
key-move-does = Move; Home and End go to the row's ends
key-digit = 1 to 9
key-digit-does = Enter a number
key-erase = 0, Backspace, Delete
key-erase-does = Erase
key-sign-right = < >
key-sign-right-does = Solve: set or clear the sign to the right
key-sign-below = ^ or A, V
key-sign-below-does = Solve: set or clear the sign below
key-solve = S
key-solve-does = Solve the puzzle
key-hint = H
key-hint-does = Open a hint, or go on with it
key-step = T
key-step-does = Solve: next step
key-mode = N
key-mode-does = Play: notes on or off. Solve: clues or my numbers
key-note = Shift + 1 to 9
key-note-does = Play: jot a note. Where digits need Shift anyway, use the number pad or N
key-select = Shift + arrows
key-select-does = Play: select several cells, as a drag or Shift + click does
key-pause = P
key-pause-does = Pause
key-undo = Ctrl + Z, Ctrl + Y
key-undo-does = Undo, redo
key-paste = Ctrl + V
key-paste-does = Solve: paste a puzzle
key-close = Esc
key-close-does = Close a hint or a dialog

## The line of main keys under the board on a wide screen.

shortcut-digits = 1–9
shortcut-digits-does = number
shortcut-signs = < > ^ V
shortcut-signs-does = signs
shortcut-note = Shift
shortcut-note-does = note
shortcut-help = ?
shortcut-help-does = all keys
shortcut-solve-does = solve
shortcut-step-does = next step
shortcut-hint-does = hint
shortcut-pause-does = pause

