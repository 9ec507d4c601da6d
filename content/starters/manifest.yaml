# yaml-language-server: $schema=.schemas/pack.schema.json
format: 1
# Importing a pack with the same id replaces this one. Stories already begun keep theirs.
id: PACK_ID
version: "1"
# Any text may be given in two languages: {en: Hello, zh: 你好}
title: PACK_TITLE
blurb: One or two sentences for the library.
# Pictures and sounds go in media/ and are named by their path in there.
# cover: cover.png
