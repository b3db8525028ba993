/** Writes 146,320 as 146K, for where room is short. */
export const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
