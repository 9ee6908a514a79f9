/** Such as 20240131. */
function isCompactDate(value: number): boolean {
  if (!Number.isInteger(value) || value < 1900_01_01 || value > 2099_12_31) return false;
  const [month, day] = [Math.floor(value / 100) % 100, value % 100];
  return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

const isExcelDay = (value: number): boolean => value >= 20_000 && value < 60_000;
const isUnixTime = (value: number): boolean =>
  (value >= 1e8 && value < 4e9) || (value >= 1e11 && value < 4e12);

/** Ways in which a column of numbers may be dates. A count of days or seconds also needs the name. */
export function numericDateTests(name: string): ((value: number) => boolean)[] {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  const dated = /\b(?:date|datetime|datum|timestamp)\b|^day$|日期/i.test(words);
  return dated ? [isCompactDate, isExcelDay, isUnixTime] : [isCompactDate];
}
