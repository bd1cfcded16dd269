#include "ui/printing/slip_painting.h"

#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace tiffin::ui {
namespace {

using formats::escpos::dotsPerColumn;

struct SlipPaintingText {
    Q_DECLARE_TR_FUNCTIONS(SlipPainting)
};

QFont fontOfSlip(SlipStyle style)
{
    switch (style) {
    case SlipStyle::Title:
        return fontOf(42, QFont::Bold);
    case SlipStyle::Large:
    case SlipStyle::Banner:
        return fontOf(31, QFont::Bold);
    default:
        return fontOf(23, style == SlipStyle::Bold ? QFont::Bold : QFont::Normal);
    }
}

/// One line laid out in dots, for a raster and a PDF alike.
class SetLine {
public:
    SetLine(const SlipLine& line, int columns)
        : m_line(line), m_font(fontOfSlip(line.style)), m_width(columns * dotsPerColumn)
    {
        const bool centred = line.style == SlipStyle::Title || line.style == SlipStyle::Centred ||
                             line.style == SlipStyle::Banner;
        const bool mirrored = line.text.startsWith(formats::escpos::mirrorMark);
        m_option.setAlignment(centred ? Qt::AlignHCenter : edgeOf(mirrored));
        m_option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        const int amountWidth =
            line.amount.isEmpty()
                ? 0
                : std::min(QFontMetrics(m_font).horizontalAdvance(line.amount) + dotsPerColumn,
                           m_width * 2 / 3);
        const int indent = line.indent * dotsPerColumn;
        m_text = boxOf(line.text, indent, std::max(m_width - indent - amountWidth, 3 * dotsPerColumn));
        m_amount = boxOf(line.amount, m_width - amountWidth, amountWidth);
        m_amountEdge = edgeOf(!mirrored);
        if (mirrored) {
            m_text.moveLeft(m_width - m_text.right());
            m_amount.moveLeft(0);
        }
    }

    int height() const { return qCeil(std::max(m_text.height(), m_amount.height())) + 2 * padding; }

    void paint(QPainter& painter) const
    {
        if (m_line.style == SlipStyle::Rule)
            return painter.fillRect(0, height() / 2, m_width, 2, Qt::black);
        const bool banner = m_line.style == SlipStyle::Banner;
        if (banner)
            painter.fillRect(0, 1, m_width, height() - 2, Qt::black);
        painter.setPen(banner ? Qt::white : Qt::black);
        painter.setFont(m_font);
        painter.drawText(m_text, m_line.text, m_option);
        auto atEnd = m_option;
        atEnd.setAlignment(m_amountEdge);
        painter.drawText(m_amount, m_line.amount, atEnd);
    }

private:
    static constexpr int padding = 2;

    static Qt::Alignment edgeOf(bool right)
    {
        return (right ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute;
    }

    QRectF boxOf(const QString& text, int left, int width) const
    {
        QImage scrap(1, 1, QImage::Format_Grayscale8);
        QPainter measure(&scrap);
        measure.setFont(m_font);
        const auto used = measure.boundingRect(QRectF(0, 0, width, 1e5), text, m_option).height();
        const auto least = QFontMetricsF(m_font).height();
        return {static_cast<qreal>(left), padding, static_cast<qreal>(width), std::max(used, least)};
    }

    SlipLine m_line;
    QFont m_font;
    int m_width;
    QTextOption m_option;
    QRectF m_text;
    QRectF m_amount;
    Qt::Alignment m_amountEdge;
};

QByteArray pdfOf(const Slip& slip)
{
    // A receipt printer's 8 dots to the millimetre, and at most the length of A4.
    constexpr int dotsPerInch = 203;
    constexpr int columns = 48;
    constexpr int margin = 32;
    constexpr int longestPage = 2376;
    std::vector<SetLine> lines;
    int length = 2 * margin;
    for (const auto& line : slip.lines)
        length += lines.emplace_back(formats::escpos::printable(line, slip, columns), columns).height();
    length = std::min(length, longestPage);

    QBuffer file;
    file.open(QBuffer::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(slip.title);
    pdf.setCreator(QStringLiteral("Tiffin"));
    pdf.setResolution(dotsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(columns * dotsPerColumn + 2 * margin, length) / dotsPerInch,
                              QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    int top = margin;
    for (const auto& line : lines) {
        if (top > margin && top + line.height() > length - margin) {
            pdf.newPage();
            top = margin;
        }
        painter.setTransform(QTransform::fromTranslate(margin, top));
        line.paint(painter);
        top += line.height();
    }
    painter.end();
    return file.data();
}

} // namespace

formats::escpos::Raster drawSlipLine(const SlipLine& line, int columns)
{
    const SetLine set(line, columns);
    QImage image(columns * dotsPerColumn, set.height(), QImage::Format_Grayscale8);
    image.fill(Qt::white);
    QPainter painter(&image);
    set.paint(painter);
    painter.end();

    // Thin strokes are mostly grey, and would break up at half way.
    const uchar darkBelow = line.style == SlipStyle::Banner ? 128 : 160;
    formats::escpos::Raster raster{(image.width() + 7) / 8};
    raster.dots.fill(0, static_cast<qsizetype>(raster.bytesPerRow) * image.height());
    for (int y = 0; y < image.height(); ++y) {
        auto* row =
            reinterpret_cast<uchar*>(raster.dots.data()) + static_cast<qsizetype>(y) * raster.bytesPerRow;
        for (int x = 0; x < image.width(); ++x) {
            if (image.constScanLine(y)[x] < darkBelow)
                row[x / 8] |= 0x80U >> (x % 8);
        }
    }
    return raster;
}

Result<> writeSlipPdf(const Slip& slip, const QString& path)
{
    QSaveFile file(path);
    if (file.open(QSaveFile::WriteOnly) && file.write(pdfOf(slip)) >= 0 && file.commit())
        return {};
    return Error{ErrorCode::BadFile, SlipPaintingText::tr("%1 could not be written: %2")
                                         .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace tiffin::ui
