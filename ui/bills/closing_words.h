#pragma once

#include "protocol/catalog.h"
#include "protocol/closing.h"
#include "protocol/slip.h"
#include "ui/bills/amount_sheet.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// Puts a closing report into words, the same for the screen and for paper.
class ClosingWords {
    Q_DECLARE_TR_FUNCTIONS(ClosingWords)

public:
    enum class Part : unsigned char { Sales, Methods, Tax, Exceptions };

    explicit ClosingWords(const ClosingReport& report) : m_report(report) {}

    /// Under a heading, with a column for each way of selling and one for all.
    std::vector<AmountRow> table(Part part) const;
    /// What is not in the sums yet. Empty if there is nothing.
    QString caveat() const;
    Slip slip(const QString& restaurant, const City& city) const;

private:
    struct Figure {
        QString label;
        QString value;
        /// Paper leaves it out, and so does the screen if every column is.
        bool isNothing = false;
        bool isSum = false;
    };

    static Figure figure(const QString& label, Money amount, bool isSum = false);
    static Figure figure(const QString& label, int count);
    static QString titleOf(Part part);
    std::vector<Figure> figuresOf(Part part, const Takings& takings) const;
    std::vector<Figure> taxesOf(const Takings& takings) const;
    std::vector<std::pair<QString, const Takings*>> columns() const;
    void write(Slip& slip, const Takings& takings) const;

    const ClosingReport& m_report;
};

} // namespace tiffin::ui
