#include "core/report/report.h"

#include <algorithm>

namespace fp {
namespace {

std::size_t lettersIn(const std::string& text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; });
}

void addTable(std::string& text, const ReportSection& section, const FormatOptions& formatOptions) {
    std::vector<std::vector<std::string>> lines;
    std::vector<std::size_t> widths(section.alignment.size());
    const auto add = [&](const std::vector<Message>& cells) {
        std::vector<std::string>& line = lines.emplace_back();
        for (const Message& cell : cells) {
            const std::size_t letters = lettersIn(line.emplace_back(cell.render(formatOptions)));
            widths[line.size() - 1] = std::max(widths[line.size() - 1], letters);
        }
    };
    if (!section.headings.empty() && !section.rows.empty()) {
        add(section.headings);
    }
    for (const ReportRow& row : section.rows) {
        add(row.cells);
    }
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string padding(widths[column] - lettersIn(line[column]), ' ');
            text += "  " + (section.alignment[column] == 'r' ? padding + line[column] : line[column] + padding);
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
}

} // namespace

std::string reportText(const Report& report, const FormatOptions& formatOptions) {
    std::string text;
    for (const ReportSection& section : report) {
        text += '\n' + section.title.render(formatOptions) + '\n';
        text += section.verdict.empty() ? "" : "  " + section.verdict.render(formatOptions) + '\n';
        addTable(text, section, formatOptions);
        for (const Message& note : section.notes) {
            text += "  " + note.render(formatOptions) + '\n';
        }
    }
    return text;
}

Message figureText(double value) {
    const double scale = value >= 100 ? 1 : value >= 10 ? 10 : value >= 1 ? 100 : value >= 0.1 ? 1000 : 1e4;
    return Message::of(std::round(value * scale) / scale);
}

Message rateText(double gbps) {
    return gbps >= 1000 ? Message::tr("%1 Tb/s").with(std::round(gbps / 10) / 100)
                        : Message::tr("%1 Gb/s").with(figureText(gbps));
}

Message timeText(double seconds) {
    return seconds >= 1      ? Message::tr("%1 s").with(figureText(seconds))
           : seconds >= 1e-3 ? Message::tr("%1 ms").with(figureText(seconds * 1e3))
           : seconds >= 1e-6 ? Message::tr("%1 µs").with(figureText(seconds * 1e6))
                             : Message::tr("%1 ns").with(figureText(seconds * 1e9));
}

Message bytesText(double bytes) {
    constexpr double kibi = 1024;
    return bytes >= kibi * kibi * kibi ? Message::tr("%1 GiB").with(figureText(bytes / kibi / kibi / kibi))
           : bytes >= kibi * kibi      ? Message::tr("%1 MiB").with(figureText(bytes / kibi / kibi))
           : bytes >= kibi             ? Message::tr("%1 KiB").with(figureText(bytes / kibi))
                                       : Message::tr("%1 B").with(bytes);
}

Message shareText(double share) {
    const double tenths = std::round(share * 1000);
    return share > 0 && tenths < 10             ? Message::plain("%1%").with(figureText(share * 100))
           : tenths == 1000 && share < 1 - 1e-9 ? Message::plain(">%1%").with(99.9)
                                                : Message::plain("%1%").with(tenths / 10);
}

} // namespace fp
