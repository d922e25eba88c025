#include "tests/support/designs.h"
#include "tests/support/sandbox.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace fp::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

Count occurrences(const std::string& text, const std::string& part) {
    Count found = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += part.size()) {
        ++found;
    }
    return found;
}

class Documents : public testing::Test {
protected:
    std::string textOf(const std::string& format, std::vector<std::string> more = {}) const {
        more.insert(more.begin(), {"export", design, "--format", format, "-o", "out.pdf"});
        const Ran ran = box.cli(more);
        EXPECT_EQ(ran.status, 0) << ran.err;
        return box.run("pdftotext", {"-layout", "out.pdf", "-"}).out;
    }

    Sandbox box;
    const std::string json =
        R"({"name": "Tide <b>& time", "customer": "Harbour Research", "author": "Sales", "discounts": {"switch": 17},
        "nodes": [{"name": "a \"b\"", "count": 40}], "fabrics": [{"switch": "qm9700", "host_speed": "NDR200", "placement": "eor"}],
        "options": [{"name": "Ethernet", "fabrics": [{"speed": "400GbE"}]}]})";
    const std::string design = box.write("a.fabricplan", json);
    const Plan plan = planOf(json);
};

TEST_F(Documents, TheProposalHasEveryChapterAndTheTotalButNoDiscount) {
    const std::string text = textOf("pdf");
    for (const char* part : {"Tide <b>& time", "Harbour Research", "Summary", "Options compared", "Topology",
                             "Floor plan", "Rack elevations", "Cost by category", "Bill of materials", "Ratios",
                             "Assumptions", "Adapters and PCIe", "Goodput", "Page 2 of"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
    EXPECT_THAT(text, HasSubstr(Message::of(plan.bom.total()).render()));
    EXPECT_THAT(
        text, AllOf(Not(HasSubstr(Message::of(plan.bom.lines.front().listPrice).render())), Not(HasSubstr("iscount"))));
    EXPECT_THAT(box.run("pdfinfo", {"out.pdf"}).out, HasSubstr("(A4)"));
    EXPECT_EQ(occurrences(box.run("pdfimages", {"-list", "out.pdf"}).out, "\n"), 2)
        << "It has pixels, not only vectors.";

    EXPECT_THAT(textOf("pdf", {"--hide", "prices", "--paper", "letter"}),
                AllOf(HasSubstr("Bill of materials"), Not(HasSubstr("$"))));
    EXPECT_THAT(box.run("pdfinfo", {"out.pdf"}).out, HasSubstr("(letter)"));
}

TEST_F(Documents, ALongBillRepeatsItsHeadingsOnEveryPage) {
    std::string lines;
    for (Count line = 0; line < 70; ++line) {
        lines += fmt::format(R"({{"description": "Service number {}", "unit_price": 5}},)", line);
    }
    box.write("a.fabricplan", designJson(10, "", "\"extra_lines\": [" + lines + "]"));
    const std::string text = textOf("pdf");
    EXPECT_EQ(occurrences(text, "Service number"), 70);
    Count pages = 0;
    for (std::size_t start = 0, end = 0; (end = text.find('\f', start)) != std::string::npos; start = end + 1) {
        if (const std::string page = text.substr(start, end - start); occurrences(page, "Service number") > 0) {
            EXPECT_THAT(page, HasSubstr("Unit price"));
            ++pages;
        }
    }
    EXPECT_GE(pages, 3);
}

TEST_F(Documents, TheLabelSheetsHoldEveryLabel) {
    const Count labels = occurrences(box.cli({"export", design, "--format", "labels-csv", "-o", "-"}).out, "\n") - 1;
    EXPECT_EQ(occurrences(textOf("labels-pdf"), "\f"), ceilDiv(labels, 21));
    const std::string text = textOf("labels-pdf", {"--paper", "letter"});
    EXPECT_EQ(occurrences(text, "\f"), ceilDiv(labels, 30));
    EXPECT_EQ(occurrences(text, "·"), 2 * labels);
}

TEST_F(Documents, GraphvizParsesTheGraph) {
    ASSERT_EQ(box.cli({"export", design, "--format", "dot", "-o", "a.dot"}).status, 0);
    const Ran counted = box.run("gc", {"-n", "-e", "a.dot"});
    EXPECT_THAT(counted.out, testing::ContainsRegex(
                                 fmt::format("^ *{} +{} ", plan.wiring.devices.size(), plan.wiring.links.size())));
    EXPECT_EQ(counted.err, "");
}

TEST_F(Documents, EverythingGoesIntoOneFolderAndWhatCannotIsNamed) {
    const Ran odd = box.cli({"export", design, "--format", "all", "-o", "odd"});
    EXPECT_EQ(odd.status, 2);
    EXPECT_THAT(odd.err, AllOf(HasSubstr("Slurm cannot take the name"), HasSubstr("ibsim cannot take the name")));
    EXPECT_FALSE(std::filesystem::exists(box.path("odd")));
    EXPECT_EQ(box.cli({"export", design, "--format", "all", "--skip", "opensm,slurm,netbox,dot", "-o", "odd"}).status,
              0);
    EXPECT_THAT(box.read("odd/a-proposal.pdf"), testing::StartsWith("%PDF"));

    ASSERT_EQ(box.cli({"export", design, "--option", "Ethernet", "--format", "opensm", "-o", "none"}).status, 2);
    EXPECT_FALSE(std::filesystem::exists(box.path("none")));

    const Ran plain = box.cli({"export", box.write("b.fabricplan", designJson(100)), "--format", "all", "-o", "all"});
    EXPECT_EQ(plain.status, 0) << plain.err;
    for (const char* file : {"b.xlsx", "b-installer.xlsx", "b-labels.pdf", "b-opensm/fabric.net",
                             "b-netbox/09-cables.csv", "b-cvt.xlsx", "b.dot", "b-topology.conf"}) {
        EXPECT_NE(box.read(std::string("all/") + file), "") << file;
    }
}

} // namespace
} // namespace fp::test
