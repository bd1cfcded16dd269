#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace tiffin::ui {

struct AmountRow {
    /// A sum has a rule above it, and a note is small and wraps.
    enum class Kind : unsigned char { Plain, Heading, Sum, Note };

    QString text;
    QStringList amounts;
    Kind kind = Kind::Plain;
    std::optional<Tone> tone;

    bool operator==(const AmountRow&) const = default;
};

/// Labelled amounts in columns, as at the foot of a receipt.
class AmountSheet : public QWidget {
    Q_OBJECT

public:
    /// `name` is its object name.
    explicit AmountSheet(const char* name, int columnWidth = 0);

    /// Indents it as the cells of a table above it are.
    void alignWithTable() { setContentsMargins(12, 0, 12, 0); }
    void present(std::vector<AmountRow> rows);
    const std::vector<AmountRow>& rows() const { return m_rows; }

private:
    QWidget* makeSheet() const;

    int m_columnWidth;
    std::vector<AmountRow> m_rows;
    QWidget* m_sheet = nullptr;
};

} // namespace tiffin::ui
