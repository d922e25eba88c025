#include "core/io/encoding.h"

#include "core/support/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace fp {
namespace {

/// ICU gives this confidence to an encoding that nothing speaks for or against.
constexpr int noEvidence = 10;

/// ICU is not sure of an encoding until it has met several letters outside ASCII. A short file with one accented name
/// is therefore shown to it four times over.
constexpr std::size_t shortFileBytes = 1'000'000;
constexpr int shortFileCopies = 4;

/// Every reader's limit on the size of a file is far below what ICU can count.
std::int32_t lengthOf(std::string_view bytes) {
    return static_cast<std::int32_t>(bytes.size());
}

} // namespace

Result<DecodedText> decodeText(std::string_view bytes) {
    const Message notText =
        Message::tr("This is not a text file, or its encoding is damaged or not known. Save it as UTF-8.");
    std::string copies;
    for (int copy = 0; copy < shortFileCopies && bytes.size() <= shortFileBytes; ++copy) {
        copies += bytes;
    }
    const std::string_view sample = bytes.size() <= shortFileBytes ? copies : bytes;

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), lengthOf(sample), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (match == nullptr || ucsdet_getConfidence(match, &status) <= noEvidence) {
        return notText;
    }
    const std::string encoding = ucsdet_getName(match, &status);
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    DecodedText decoded;
    icu::UnicodeString(bytes.data(), lengthOf(bytes), converter.getAlias(), status).toUTF8String(decoded.utf8);
    if (status > U_ZERO_ERROR || decoded.utf8.find('\0') != std::string::npos) {
        return notText;
    }

    if (!encoding.starts_with("UTF-") && decoded.utf8 != bytes) {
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
