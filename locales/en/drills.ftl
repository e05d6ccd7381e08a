### Replies in a drill, where the reader taps a cell and then a number. "That cell" is the one just tapped, and a
### note is a small number that a cell could still be. What one technique says is in techniques.ftl.

drill-which-goes-in = Which number goes there?
drill-which-is-out = Which number can it not be?
drill-off-board = This board's rows, columns and numbers run from 1 to { $largest }.

## The wrong cell. $range is a range such as "at least 3".

drill-filled = That cell already holds { a-digit }. Look for an empty one.
drill-several-fit = That cell still has room for { $digits }, so counting can't settle it yet.
# $digits lists $count numbers.
drill-other-places =
    { $count ->
        [one] The { $digits } has another place in that cell's row, and in its column too.
       *[other] That cell has room for { $digits }, but each has another place in its row, and in its column too.
    }
drill-line-has = { CAPITALISED($line) } already has { a-digit }.
drill-barred = The signs make that cell { $range }, so it can't be { $digit }.
drill-in-pattern = You are close. That cell is part of the pattern, but loses no note to it.
drill-no-sign = No sign touches that cell, and this idea works through a cell's own signs.
drill-chain-obeyed = A chain does make that cell { $range }, but its notes allow for that already.
drill-peak-obeyed =
    { $direction ->
        [rising] That is a peak, but each of its notes already leaves room for two different smaller numbers.
       *[falling] That is a valley, but each of its notes already leaves room for two different greater numbers.
    }
drill-lock-obeyed = The { $digit } of { $line } is locked there, but that cell's notes allow for it already.
# These two follow another reply. $technique is a technique's name.
drill-other-idea-places = You can fill it in, but by another idea: “{ $technique }”.
drill-other-idea-rules-out = It does lose its { $digit }, but to another idea: “{ $technique }”.

## The right cell, and a number that is out for some other reason.

drill-out-by-repeat = True, but only because { $line } already has { a-digit }. Choose one of the cell's notes.
drill-out-already = True, but the { $digit } is out already. Choose one of its notes: { $notes }.
drill-out-by-other-idea = True, it can't be { $digit }, but that follows from another idea: “{ $technique }”. Try its other notes.
drill-out-by-more-reasoning = The cell does turn out not to be { $digit }, but that takes more reasoning.
