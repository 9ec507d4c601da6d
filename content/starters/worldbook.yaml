# yaml-language-server: $schema=.schemas/resource.schema.json
kind: worldbook
id: coast
entries:
  # With no keys, an entry is always told to the model.
  - id: setting
    text: The story takes place on a cold coast of small fishing towns.
  # With keys, it is told when one of them comes up.
  - id: reef
    keys: [reef, the Teeth]
    text: The reef is called the Teeth. It shows only at low tide.
