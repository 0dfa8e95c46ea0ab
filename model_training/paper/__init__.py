"""The network and experiments of "Correcting Arabic Soft Spelling Mistakes using BiLSTM-based ML"."""
