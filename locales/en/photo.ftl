## Getting a picture.

solve-photo = Photo
photo-camera = Camera
photo-pick = Choose a picture
photo-private = Pictures never leave this device.

## The viewfinder. Each tip takes the place of the last, so they are short.

camera-aim = Point the camera at the puzzle, so that it fills the view.
camera-more-light = It is too dark. Find more light.
camera-whole-grid = Move back until the whole grid is in view.
camera-closer = Move closer.
camera-flatter = Hold the camera flat over the puzzle.
camera-hold-still = Hold still…
camera-use-shutter = A clue is unclear. Try another angle, or take it now and put it right.
camera-shutter = Take it now
camera-not-allowed = This page is not allowed to use the camera. Your browser's settings can change that, or you can go on without it.
camera-unavailable = No camera could be started. There may be none, or another app may be using it.
camera-system = Use the camera app

## Reading a picture.

photo-opening = Opening the picture…
photo-finding = Looking for the grid…
photo-reading = Reading its numbers and signs…
photo-checking = Checking them…
photo-progress-label = Reading
photo-undecodable = This picture is damaged, or of a kind that this browser cannot open. Try a JPEG or PNG.
photo-no-worker = The reader could not run. Check your connection, then try again.
photo-grid-kept = Your grid is as it was.
photo-place-corners = Place the corners

## Saying where the grid is.

# $count is two or more.
grids-help = This picture has { $count } puzzles. Tap the one that you want.
grids-choice = { $side }×{ $side }, puzzle { $number }
menu-pick-grid = Another puzzle in the photo
corners-help = Turn it upright, then drag a ring to each outer corner of the grid.
corner-top-left = Top left corner
corner-top-right = Top right corner
corner-bottom-right = Bottom right corner
corner-bottom-left = Bottom left corner
corners-turn = Turn
corners-read = Read it

## Checking a grid against its photo.

# A ring marks a cell or gap that the reader was unsure of. There is room for two lines of about nine letters.
check-ringed =
    { $count ->
        [one] Is this right?
       *[other] Is this right? { $count } to check.
    }
check-misread = The photo may have been misread instead, so check the clues against it first.
check-clue-off = A clue is off. Solve helps to find it.
check-sure = Read from your photo.
check-unsure = Check it against your photo.
# The button that says that a ringed place was read correctly, and its longer names.
check-right = Yes
check-right-cell = Yes: { $cell } was read correctly
check-right-gap = Yes: the gap { $gap } was read correctly
check-compare = Compare
check-done = Done
# The button that changes whose the selected number is. It has room for seven letters.
owner-to-clue = To clue
owner-to-mine = To mine
