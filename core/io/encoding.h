#pragma once

#include "core/support/result.h"

#include <string>
#include <string_view>

namespace fp {

struct DecodedText {
    std::string utf8;
    /// Such as "windows-1252" or "GB18030", which the user should be told. It is empty for Unicode and for ASCII.
    std::string legacyEncoding;
};

/// Turns a text file's bytes into UTF-8 with no byte-order mark and with "\n" ending each line. ICU names the encoding.
Result<DecodedText> decodeText(std::string_view bytes);

} // namespace fp
