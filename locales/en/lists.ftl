## How a list that is given to another message is joined. $rest is all of it but the last item.

list-comma = { $rest }, { $last }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
