#include "ui/report/report_html.h"

#include "ui/support/display.h"

namespace fp::ui {
namespace {

QString escaped(const Message& text, const Display& display) {
    return display.text(text).toHtmlEscaped().replace(QStringLiteral("  "), QStringLiteral("&nbsp; "));
}

QString cellsOf(const std::vector<Message>& cells, std::string_view alignment, const QString& style,
                const Display& display) {
    QString html;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const bool right = alignment[column] == 'r';
        const bool follows = !right && column > 0 && alignment[column - 1] == 'r';
        const bool wraps = !right && column == alignment.rfind('l') && (column > 0 || cells.size() == 1);
        html += QStringLiteral("<td align='%1'%2 style='%3%4'>")
                    .arg(right ? "right" : "left", alignment == "ll" && column == 0 ? " width='17%'" : "",
                         wraps ? "" : "white-space:nowrap;", (follows ? "padding-left:16px;" : "") + style) +
                escaped(cells[column], display) + "</td>";
    }
    return html;
}

QString tableOf(const ReportSection& section, std::size_t number, const Display& display, const ActionLabel& labelOf) {
    const Theme& theme = display.theme();
    const auto actionOf = [&](const ReportRow& row) {
        return !row.action.empty()                                   ? row.action
               : row.fix                                             ? row.fix->label
               : std::holds_alternative<std::monostate>(row.subject) ? Message()
                                                                     : labelOf(row.subject);
    };
    const bool actions =
        std::ranges::any_of(section.rows, [&](const ReportRow& row) { return !actionOf(row).empty(); });
    QString html = QStringLiteral("<table width='99%' cellspacing='0' cellpadding='3'>");
    if (!section.headings.empty()) {
        html += "<thead><tr>" + cellsOf(section.headings, section.alignment, "color:" + theme.muted.name(), display) +
                "</tr></thead>";
    }
    for (std::size_t index = 0; index < section.rows.size(); ++index) {
        const ReportRow& row = section.rows[index];
        html += (index % 2 == 0 ? "<tr bgcolor='" + theme.subtle.name() + "'>" : "<tr>") +
                cellsOf(row.cells, section.alignment, row.stressed ? "font-weight:600" : "", display);
        if (actions) {
            const bool button = !row.action.empty();
            const QString look = QStringLiteral("text-decoration:none;font-weight:600;color:%1;background-color:%2")
                                     .arg(theme.onAccent.name(), theme.accent.name());
            const QString padding = button ? QStringLiteral("&nbsp;&nbsp;&nbsp;") : QString();
            html += QStringLiteral("<td align='right' style='white-space:nowrap'>&nbsp;<a href='%1/%2' style='%3'>")
                        .arg(number)
                        .arg(index)
                        .arg(button ? look : QString()) +
                    padding + escaped(actionOf(row), display) + padding + "</a></td>";
        }
        html += "</tr>";
    }
    return html + "</table>";
}

} // namespace

QString reportHtml(const Report& report, const Display& display, const ActionLabel& labelOf) {
    const Theme& theme = display.theme();
    QString html;
    for (std::size_t number = 0; number < report.size(); ++number) {
        const ReportSection& section = report[number];
        html += QStringLiteral("<p style='font-size:large;font-weight:600;margin:%1px 0 2px 0'>")
                    .arg(number == 0 ? 0 : 14) +
                escaped(section.title, display) + "</p>";
        html += section.verdict.empty() ? QString()
                                        : "<p style='margin:0 0 4px 0'>" + escaped(section.verdict, display) + "</p>";
        html += section.rows.empty() ? QString() : tableOf(section, number, display, labelOf);
        for (const Message& note : section.notes) {
            html += "<p style='margin:3px 0 0 0;color:" + theme.muted.name() + "'>" + escaped(note, display) + "</p>";
        }
    }
    return html;
}

} // namespace fp::ui
