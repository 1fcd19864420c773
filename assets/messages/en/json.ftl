### What is wrong with any JSON. Each follows a place in the file and a colon.
### The build reads these too, for the files in `assets/`, and so they have no plurals.

## Places

json-byte = byte { $number }
json-line-and-column = line { $line }, column { $column }

## The text

json-too-large = the file is larger than { $megabytes } MB
json-not-utf8 = the file is not UTF-8 text; save it as UTF-8
json-ends-in-character = the file ends in the middle of a character
json-ends-in-text = the file ends too soon, inside this text
json-ends-too-soon = the file ends too soon: expected { $wanted }
json-found-comment = expected { $wanted }, found a comment, which JSON does not allow
json-found-mark = expected { $wanted }, found `{ $mark }`
json-found-character = expected { $wanted }, found the character U+{ $code }
json-too-many-values = the file holds more than { $limit } values
json-too-deep = nested more than { $limit } levels deep
json-trailing-comma = a trailing comma before `{ $bracket }`, which JSON does not allow
json-bad-escape = a bad escape or character in a text
json-no-value = `{ $word }` is not a value; text needs double quotes

## Its fields

json-wrong-type = expected { $wanted }, found { $found }
json-out-of-range = { $found } is out of range ({ $least } to { $most })
json-newer = { $what } { $version } is newer than this release reads ({ $newest }); update Toebeats
# $what is a field's name, as the file spells it.
json-unknown-name = unknown { $what } { $name } (expected { $known })
json-too-many-items = { $count } items are more than the limit of { $limit }
json-field-twice = duplicate field: it is given twice
json-name-twice = { $name } is given twice
json-missing = missing
json-missing-or-misspelt = missing; is { $name } a misspelling of it?
json-unknown-field = unknown field
json-unknown-field-near = unknown field; did you mean { $name }?

## What is expected, or found

json-the-end = the end of the file
json-a-value = a value
json-rest-of-value = the rest of a value
json-comma-or = `,` or `{ $bracket }`
json-a-field-name = a field name in double quotes
json-colon-after = `:` after { $name }
json-a-text = a text
json-a-flag = true or false
json-a-number = a number
json-a-whole-number = a whole number
json-a-list = a list
json-an-object = an object
