"""A seeded monkey at the real window: `python -m tests.soak.monkey [--actions 20000] [--seed N]`. Linux only.

The seed fixes its choices. The window's timing is real, so two runs of one seed part company in the end.
"""
