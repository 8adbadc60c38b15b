### The page that `--html` writes. A letter in brackets is a key, which stays as it is.

# The language's tag, as HTML's `lang` takes it.
page-language = en
# This one goes into the page as HTML.
page-no-script = This page draws its boards with JavaScript.
page-theme = Switch between light and dark (T)
# The button that switches to the light theme, and the one that switches to the dark.
page-light = Light
page-dark = Dark
# Four names that a screen reader speaks: of the controls, the slider and two buttons.
page-steps = Steps
page-step = Step
page-back = Previous step
page-next = Next step
# <number> is the box with the number of the current step, and <last> is that of the last one.
page-position = Step <number> of <last>
page-go-to-parting = Go there (D)
page-zoom = Zoom
page-zoom-hint = Make the cells large enough to read (Z)
# <kbd> draws a key.
page-keys = <kbd>←</kbd> <kbd>→</kbd> one step, or ten with <kbd>Shift</kbd>. <kbd>Home</kbd> <kbd>End</kbd> the first and the last.
page-input = Input
page-copy = Copy
page-copied = Copied
# When the browser does not let the page copy.
page-selected = Selected: copy it with the keyboard
# The headings of the two runs.
page-right = By the rules
page-mistaken = Mistaken
page-no-step = No such step
page-ended = This run has already ended.
# In the legend, after a framed cell.
page-differs = differs between the two runs
page-agree = The two runs agree at every step.
page-parting = The runs part at step { $step }
page-answer = Answer <b>{ $answer }</b>
page-no-answer = Answer <b>(nothing)</b>
# $reason is a clause that says why the run cannot go on.
page-crash = Crashes: { $reason }
page-doubt = This input is in doubt: { $doubt }.

# The heading over the program's source, and the one over a diff.
page-source = Your program
page-fix = A fix, tested but not proved

## Writing the page or a patch. One of the reasons follows one of the first two, after a colon.
## $kind is `page` or `patch`.

page-not-written = cannot write the page to { $path }
patch-not-written = cannot write the patch to { $path }
target-nameless = it has no name
target-no-folder = there is no folder { $folder }
target-is-folder =
    { $kind ->
        [patch] it is a folder; name a file, such as fix.diff
       *[page] it is a folder; name a file, such as page.html
    }
target-taken =
    { $kind ->
        [patch] it exists, and is not a patch that banrye wrote; choose another name
       *[page] it exists, and is not a page that banrye wrote; choose another name
    }
