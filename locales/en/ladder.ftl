## Reading a hint.

hint-trims =
    { $count ->
        [one] + 1 sign trim
       *[other] + { $count } sign trims
    }
hint-move = Move { $number } of { $moves }

hint-show-how = Show me how
hint-previous-move = Previous move
hint-place = Place it
hint-cross-out = Cross it out
hint-why = Why?
