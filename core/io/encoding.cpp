#include "core/io/encoding.h"

#include "core/support/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <span>
#include <tuple>

namespace fp {
namespace {

/// The cast is safe, because every reader limits its files to far less than 2 GB.
std::int32_t lengthOf(std::string_view bytes) {
    return static_cast<std::int32_t>(bytes.size());
}

/// Returns the name of the best encoding that ICU proposes, or an empty string if it proposes none.
std::string detectEncoding(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), lengthOf(bytes), &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    if (matches == nullptr || count == 0) {
        return {};
    }
    // ICU rates mostly English UTF-8 below ISO-8859-1, so its UTF-8 match comes first if the bytes are valid. Null
    // bytes are excluded, because they indicate UTF-16. ICU also rates all multibyte encodings equally when a file has
    // only a few East Asian characters. That tie goes to GB18030, which is what Chinese Excel writes.
    const bool isUtf8Text = isUtf8(bytes) && bytes.find('\0') == std::string_view::npos;
    const auto rank = [&](const UCharsetMatch* match) {
        const std::string_view name = ucsdet_getName(match, &status);
        return std::tuple(isUtf8Text && name == "UTF-8", ucsdet_getConfidence(match, &status), name == "GB18030");
    };
    return ucsdet_getName(std::ranges::max(std::span(matches, count), {}, rank), &status);
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes) {
    const Message notText =
        Message::tr("This is not a text file, or its encoding is damaged or unknown. Save it as UTF-8.");
    const std::string encoding = detectEncoding(bytes);
    if (encoding.empty()) {
        return notText;
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    DecodedText decoded;
    icu::UnicodeString(bytes.data(), lengthOf(bytes), converter.getAlias(), status).toUTF8String(decoded.utf8);
    if (status > U_ZERO_ERROR || decoded.utf8.find('\0') != std::string::npos) {
        return notText;
    }

    if (!encoding.starts_with("UTF-")) {
        decoded.legacyEncoding = encoding;
    }
    if (decoded.utf8.starts_with("\xEF\xBB\xBF")) {
        decoded.utf8.erase(0, 3);
    }
    decoded.utf8 = replaced(std::move(decoded.utf8), "\r\n", "\n");
    std::ranges::replace(decoded.utf8, '\r', '\n');
    return decoded;
}

} // namespace fp
