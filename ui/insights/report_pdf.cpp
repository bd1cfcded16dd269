#include "ui/insights/report_pdf.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/insights/chart_drawing.h"
#include "ui/insights/exhibits.h"
#include "ui/insights/headline_row.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>
#include <QStyle>

namespace tiffin::ui {

namespace {

// A4 on its side, at 96 dots to the inch.
constexpr int paperResolution = 96;
constexpr QRect printedArea(44, 40, 1034, 696);
constexpr int paperGap = 12;
constexpr int paperChartHeight = 250;
constexpr int paperRowHeight = 20;

struct PaperText {
    Q_DECLARE_TR_FUNCTIONS(ReportPaper)
};

const Theme& paperTheme()
{
    return themeOf(ThemeKind::Light);
}

/// Where a part that is laid out from left to right is printed.
QRect onPaper(const QRect& part)
{
    return QStyle::visualRect(QGuiApplication::layoutDirection(), printedArea, part);
}

QPicture pictureOf(const Chart& chart, int width)
{
    const auto& colours = paperTheme();
    QPicture picture;
    QPainter painter(&picture);
    painter.setLayoutDirection(QGuiApplication::layoutDirection());
    paintBox(painter, QRect(0, 0, width, paperChartHeight), 8, {}, colours.line);
    const QRect line(14, 10, width - 28, 18);
    paintText(painter, line, chart.title, fontOf(TextStyle::Strong), colours.text);
    paintText(painter, line.translated(0, 18), chart.note, fontOf(TextStyle::Caption), colours.mutedText);
    painter.translate(14, 52);
    const QSize size(width - 28, paperChartHeight - 60);
    if (isBlank(chart))
        paintText(painter, QRect({}, size), PaperText::tr("None in this period."), fontOf(TextStyle::Small),
                  colours.mutedText, Qt::AlignHCenter);
    else
        ChartDrawing(chart, colours, size).paint(painter);
    painter.end();
    return picture;
}

/// With an odd number, the first has a row to itself.
int widthOfChart(std::size_t index, std::size_t count)
{
    return index == 0 && count % 2 == 1 ? printedArea.width() : (printedArea.width() - paperGap) / 2;
}

class Typesetter {
public:
    Typesetter(QPdfWriter& pdf, const ReportPaper& paper) : m_pdf(pdf), m_paper(paper), m_painter(&pdf)
    {
        m_painter.setLayoutDirection(QGuiApplication::layoutDirection());
        addFoot();
    }

    void addOpening()
    {
        const auto title = take(32);
        const int used = paintText(m_painter, title, m_paper.city, fontOf(TextStyle::Title),
                                   paperTheme().ink(Tone::Accent), Qt::AlignRight);
        paintText(m_painter, onPaper(title.adjusted(0, 0, -used - paperGap, 0)), m_paper.title,
                  fontOf(24, QFont::DemiBold), paperTheme().text);
        addWords(m_paper.caption, TextStyle::Body);
        m_top += paperGap;
        paintHeadlines(m_painter, take(heightOfHeadlines(m_paper.headlines.size())), m_paper.headlines,
                       paperTheme());
    }

    void addCharts()
    {
        QRect row;
        for (std::size_t index = 0; index < m_paper.charts.size(); ++index) {
            if (row.width() <= 0)
                row = take(paperChartHeight + paperGap).adjusted(0, paperGap, 0, 0);
            const auto& picture = m_paper.charts[index];
            // A picture is played as large in inches as it was on the screen.
            const double scale = static_cast<double>(picture.logicalDpiX()) / paperResolution;
            const int width = widthOfChart(index, m_paper.charts.size());
            m_painter.save();
            m_painter.translate(onPaper({row.topLeft(), QSize(width, row.height())}).topLeft());
            m_painter.scale(scale, scale);
            m_painter.drawPicture(0, 0, picture);
            m_painter.restore();
            row.setLeft(row.left() + width + paperGap);
        }
    }

    /// False if `goOn` has said to stop.
    bool addTable(const FigureTable& table, const std::function<bool()>& goOn)
    {
        const auto widths = widthsOf(table);
        startPart(table.title);
        addHeadings(table, widths);
        for (const auto& row : table.rows) {
            if (!fits(paperRowHeight)) {
                turnPage();
                startPart(PaperText::tr("%1, continued").arg(table.title));
                addHeadings(table, widths);
            }
            auto box = take(paperRowHeight);
            m_painter.fillRect(
                QRectF(onPaper({box.x(), 0, totalOf(widths), 1}).x(), box.bottom(), totalOf(widths), 0.6),
                paperTheme().line);
            for (std::size_t index = 0; index < widths.size(); box.translate(widths[index++], 0)) {
                paintText(m_painter, onPaper({box.x() + 4, box.y(), widths[index] - 8, box.height()}),
                          row.cells[index].text, fontOf(TextStyle::Caption), paperTheme().text,
                          table.columns[index].alignment);
            }
            if (!goOn())
                return false;
        }
        if (table.rows.empty())
            addWords(PaperText::tr("None in this period."), TextStyle::Caption);
        return true;
    }

    void addNotes()
    {
        startPart(PaperText::tr("How to read this report"));
        for (const auto& note : m_paper.notes)
            addWords(note, TextStyle::Caption);
    }

private:
    static int totalOf(const std::vector<int>& widths)
    {
        return std::accumulate(widths.begin(), widths.end(), 0);
    }

    static std::vector<int> widthsOf(const FigureTable& table)
    {
        constexpr int names = 200;
        int wanted = 0;
        for (const auto& column : table.columns)
            wanted += column.width;
        std::vector<int> widths;
        widths.reserve(table.columns.size());
        for (const auto& column : table.columns)
            widths.push_back(
                std::min(150, column.width * (printedArea.width() - names) / std::max(wanted, 1)));
        widths.front() = std::min(2 * names, printedArea.width() - totalOf(widths));
        return widths;
    }

    bool fits(int height) const { return m_top + height <= printedArea.bottom(); }

    QRect take(int height)
    {
        if (!fits(height))
            turnPage();
        return {printedArea.x(), std::exchange(m_top, m_top + height), printedArea.width(), height};
    }

    void turnPage()
    {
        m_pdf.newPage();
        m_top = printedArea.top();
        addFoot();
    }

    void addFoot()
    {
        const QRect foot(printedArea.x(), printedArea.bottom() + 14, printedArea.width(), 16);
        const int used = paintText(m_painter, foot,
                                   Wording::dotted({m_paper.madeAt, PaperText::tr("Page %1").arg(++m_page)}),
                                   fontOf(10), paperTheme().mutedText, Qt::AlignRight);
        paintText(m_painter, onPaper(foot.adjusted(0, 0, -used - paperGap, 0)),
                  Wording::dotted({m_paper.city, m_paper.title, m_paper.caption}), fontOf(10),
                  paperTheme().mutedText);
    }

    void startPart(const QString& title)
    {
        // A title is not left alone at the foot of a page.
        if (!fits(8 * paperRowHeight))
            turnPage();
        else if (m_top > printedArea.top())
            m_top += 2 * paperGap;
        paintText(m_painter, take(26), title, fontOf(14, QFont::DemiBold), paperTheme().text);
    }

    void addHeadings(const FigureTable& table, const std::vector<int>& widths)
    {
        auto box = take(32);
        m_painter.fillRect(onPaper({box.x(), box.y(), totalOf(widths), box.height()}), paperTheme().hover);
        m_painter.setFont(fontOf(10, QFont::DemiBold));
        m_painter.setPen(paperTheme().mutedText);
        for (std::size_t index = 0; index < widths.size(); box.translate(widths[index++], 0)) {
            const auto& column = table.columns[index];
            m_painter.drawText(onPaper({box.x() + 4, box.y(), widths[index] - 8, box.height()}),
                               (column.alignment | Qt::AlignVCenter).toInt() | Qt::TextWordWrap,
                               column.title);
        }
    }

    void addWords(const QString& words, TextStyle style)
    {
        m_painter.setFont(fontOf(style));
        const auto box = take(m_painter.boundingRect(printedArea, Qt::TextWordWrap, words).height() + 4);
        m_painter.setFont(fontOf(style));
        m_painter.setPen(paperTheme().mutedText);
        m_painter.drawText(box, static_cast<int>(Qt::AlignVCenter) | Qt::TextWordWrap, words);
    }

    QPdfWriter& m_pdf;
    const ReportPaper& m_paper;
    QPainter m_painter;
    int m_top = printedArea.top();
    int m_page = 0;
};

/// None if it was cancelled.
std::optional<QByteArray> pdfOf(const ReportPaper& paper, const Progress& progress)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(paper.title);
    pdf.setCreator(QStringLiteral("Tiffin"));
    pdf.setResolution(paperResolution);
    pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}});
    double all = 0;
    for (const auto& table : paper.tables)
        all += static_cast<double>(table.rows.size());
    int done = 0;
    const auto goOn = [&] { return !progress || progress(PaperText::tr("Writing the file"), ++done / all); };
    {
        Typesetter pages(pdf, paper);
        pages.addOpening();
        pages.addCharts();
        for (const auto& table : paper.tables) {
            if (!pages.addTable(table, goOn))
                return std::nullopt;
        }
        pages.addNotes();
    }
    return bytes.data();
}

} // namespace

ReportPaper paperOf(const CityReport& report, std::vector<Headline> headlines, const QString& caption,
                    const City& city, Time now)
{
    const auto madeAt = localMoment(localTime(city, now), DateForm::Date);
    ReportPaper paper{report.title, caption, city.name, PaperText::tr("Made %1").arg(madeAt),
                      std::move(headlines)};
    const auto exhibits = chartsOf(report);
    for (std::size_t index = 0; index < exhibits.size(); ++index)
        paper.charts.push_back(pictureOf(exhibits[index].chart, widthOfChart(index, exhibits.size())));
    for (const auto& table : report.tables)
        paper.tables.push_back(tableOf(table));
    for (const auto& figure : report.figures)
        paper.notes
            << PaperText::tr("%1: %2", "a figure's name and meaning").arg(figure.title, figure.meaning);
    paper.notes << QStringList(report.notes.begin(), report.notes.end());
    return paper;
}

Result<> writePdf(const QString& path, const ReportPaper& paper, const Progress& progress)
{
    const auto bytes = pdfOf(paper, progress);
    if (!bytes)
        return Error{ErrorCode::Stopped, PaperText::tr("Writing was cancelled.")};
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(*bytes) != bytes->size() || !file.commit())
        return Error{ErrorCode::BadFile, PaperText::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

} // namespace tiffin::ui
