# The services that the connection screen offers, and how each departs from its protocol.
- id: openai
  name: OpenAI
  url: https://api.openai.com/v1
  protocol: openai-responses
  output_cap: max_completion_tokens  # Reasoning models reject max_tokens.
  not_chat: embedding|whisper|tts|transcribe|dall-e|image|audio|realtime|moderation|sora|babbage|davinci

- id: anthropic
  name: Anthropic
  url: https://api.anthropic.com
  protocol: anthropic

- id: deepseek
  name: DeepSeek
  url: https://api.deepseek.com
  transports: [tool, json]  # json_schema is rejected.
  output_cap: max_tokens
  strict_tools: false
  extra:
    thinking: {type: disabled}  # On by default, and it can use up the whole reply.

- id: openrouter
  name: OpenRouter
  url: https://openrouter.ai/api/v1
  output_cap: max_tokens
  cache_marks: true
  extra:
    provider: {require_parameters: true}  # Or a host that ignores the schema may be picked.

- id: gemini
  name: Gemini
  url: https://generativelanguage.googleapis.com/v1beta/openai
  strict_tools: false  # Unknown fields are rejected.
  id_prefix: models/
  not_chat: embedding|imagen|image|veo|tts|audio|live|aqa

- id: ollama
  name: Ollama
  url: http://localhost:11434/v1
  local: true
  context_tokens: 4096  # Its default. Past it, the prompt is cut with no error.
  output_cap: max_tokens
  tool_choice: null
  not_chat: embed
  extra:
    reasoning_effort: none

- id: lm-studio
  name: LM Studio
  url: http://localhost:1234/v1
  local: true
  context_tokens: 4096
  transports: [schema, tool]  # json_object is rejected.
  output_cap: max_tokens
  overflows_silently: true
  not_chat: embed

- id: llama-cpp
  name: llama.cpp
  url: http://localhost:8080/v1
  local: true
  context_tokens: 4096
  output_cap: max_tokens
  tool_choice: null  # With "required", a model that starts without a call cannot stop.
  extra:
    chat_template_kwargs: {enable_thinking: false}
