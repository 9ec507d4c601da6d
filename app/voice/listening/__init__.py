"""Speech in: the microphone, the words in a recording, and the tone in which they were said."""
