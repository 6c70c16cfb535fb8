# Writes the files that a reader of docs/tutorial.md has in their folder after one step.
# usage: awk -v step=N -v folder=FOLDER -f files.awk docs/tutorial.md

/^## Step / && $3 + 0 > step { exit }
copying && /^```$/ { close(file); copying = 0; file = "" }
copying { print >file }
file != "" && /^```./ { copying = 1 }
/^`[A-Za-z.]+`:$/ { file = folder "/" substr($0, 2, length($0) - 3) }
