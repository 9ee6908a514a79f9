/** From here on, a palette slot is a colour of its own: this number plus its red, green and blue. */
export const OWN_SLOTS = 2 ** 24;
