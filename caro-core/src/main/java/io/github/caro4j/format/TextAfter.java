package io.github.caro4j.format;

/** What a line means if it follows a record and no format recognises it. */
enum TextAfter {
    /** The line is the title of the next record. It is an error if no record follows. */
    TITLE,
    /** The line is a title, or any other text at the end of the input, such as the signature of a mail. */
    ANYTHING,
    /** The line is a damaged record, because the format has one record on each line. */
    DAMAGED_RECORD
}
