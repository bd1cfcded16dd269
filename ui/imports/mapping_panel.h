#pragma once

#include "formats/tables/layout.h"

#include <QWidget>

class QComboBox;
class QScrollArea;
class QSpinBox;

namespace tiffin::ui {

/// A sheet's columns, each with a sample and a choice of what it is read as. The choices' object names are
/// "column0" and so on, and the header's line is "headerLine".
class MappingPanel : public QWidget {
    Q_OBJECT

public:
    explicit MappingPanel(TableKind kind, QWidget* parent = nullptr);

    void present(const formats::Sheet& sheet, formats::Layout layout);
    const formats::Layout& mapping() const { return m_layout; }
    /// Whether a person has changed it since it was presented.
    bool isEdited() const { return m_edited; }

signals:
    void mappingChanged();
    void headerLineChosen(int line);

private:
    QComboBox* makeChoice(int index);
    void showChoices();

    TableKind m_kind;
    formats::Layout m_layout;
    bool m_edited = false;
    QSpinBox* m_headerLine;
    QScrollArea* m_scroll;
    std::map<int, QComboBox*> m_choices;
};

} // namespace tiffin::ui
