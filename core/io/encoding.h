#pragma once

#include "core/support/result.h"

#include <string>
#include <string_view>

namespace fp {

struct DecodedText {
    std::string utf8;
    /// This names a code page such as "windows-1252" or "GB18030", and is empty for Unicode. ICU can mistake one code
    /// page for another, especially in a short file, so the user should be told which one was used.
    std::string legacyEncoding;
};

/// Converts a text file to UTF-8, with no byte-order mark and with "\n" ending each line. ICU detects the encoding, and
/// valid UTF-8 is never changed. Returns an error for a binary file or a damaged one.
Result<DecodedText> decodeText(std::string_view bytes);

} // namespace fp
