// Tries one picture, or some letters, on their own.
#let part = json(bytes(sys.inputs.part))
#set text(font: "Familjen Grotesk")
#if "file" in part { image(part.file) } else { part.letters.join(parbreak()) }
