## The rungs of a hint: each one's heading, and the button that leads on from it.

hint = Hint
hint-where = Where to look
hint-tell-more = Tell me more
hint-what = What follows
hint-why = Why?
hint-why-heading =
    { $total ->
        [one] Why
       *[other] Why: move { $number } of { $total }
    }
# It stands on a supposed number, and must not look like one. There are fewer than twenty.
hint-supposed-order =
    { $order ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $order }th
    }
hint-next-move = Next move
hint-place = Place it
hint-cross-out = Cross out
hint-back = Go back
hint-long = This takes long reasoning.
hint-take-number = Just fill in a cell
hint-you-placed = Yes! That { $digit } is what the hint was leading to.
hint-you-crossed-out = Yes! That is what the hint was leading to.
hint-closed = The grid has changed, so the hint is closed.

## Walking through the moves of a step or a lesson.

hint-show-how = Show me how
hint-move = Move { $number } of { $total }
hint-previous-move = Previous move
# The heading of one idea, in an argument that has several.
hint-part = Part { $number } of { $ideas }

## Asking why a number cannot go in a cell.

why-not = Why not?
why-not-choose = Tap a cell and then a number, to see why that number can't go there.
why-not-heading = Why not { $digit } in { $cell }?
why-not-back-to-hint = Back to hint
why-not-done = Done
# A button follows for each struck note.
struck-earlier = Crossed out earlier. Tap to see why:
struck-why = Why not { $digit }?

## Next step.

step-of = { $number }/{ $of } · { $level }
step-number = Step { $number }
step-places = { CAPITALISED($cell) } is { $digit }.
step-long = The reasoning is long, however it is told.
# It is a button that shows the moves of an idea which this step needs first. $conclusion is one or more sentences.
step-earlier-idea = First: { $conclusion }
step-later-idea = Then: { $conclusion }
step-why = Why?
steps-level = Its level is { $level }.

