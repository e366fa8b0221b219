field = `{ $name }`
in-text = { $name }, { $error }
gone = the input or the output has been closed
no-files = files cannot be written here
