## Why a photo or a screenshot could not be read. Each says what went wrong, and then what would help.

scan-too-many-bytes = This picture is over { $megabytes } MB. Crop it to the puzzle, or save a smaller copy.
scan-too-many-pixels = This picture is over { $megapixels } megapixels. Crop it to the puzzle, or save a smaller copy.
scan-damaged = This picture is damaged or incomplete. Save it or take it again.
# The "page" is the paper that the puzzle is printed on.
scan-no-grid = No futoshiki grid was found in this picture. Try again from closer, with the page flat and evenly lit.
scan-cut-off = Part of the grid is cut off. Try again with all four of its corners in the picture.
scan-grid-too-large = This grid is too large. The largest that can be read is { $side }×{ $side }.
# The "boxes" are the printed cells, and the "signs" are < and >.
scan-not-futoshiki = The grid in this picture is not a futoshiki. Look for a square of boxes with signs between them.
# The person has dragged four handles onto the picture, to show where the grid's corners are.
scan-bad-outline = Those corners do not go round a grid. Put one on each outer corner, without crossing.
