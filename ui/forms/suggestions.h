#pragma once

#include "ui/widgets/icons.h"

#include <QListWidget>
#include <QPointer>

class QLineEdit;

namespace tiffin::ui {

struct Suggestion {
    QString text;
    /// Follows the text, muted.
    QString detail;
    /// Stands at the far end.
    QString remark;
    Tone remarkTone = Tone::Neutral;
    std::optional<Icon> icon;
};

/// A list under a line of text, which keeps the keyboard: the arrows mark a row, Enter takes it, and Escape
/// closes the list.
///
/// It lies over its line's window rather than in a popup, which would take the focus and the first click.
class Suggestions : public QObject {
    Q_OBJECT

public:
    explicit Suggestions(QLineEdit* line);
    ~Suggestions() override;

    /// Opens the list, or closes it if there are none. A `marked` of -1 marks no row.
    void offer(std::vector<Suggestion> rows, int marked = 0);
    void close();
    bool isOpen() const;
    /// Whether Tab takes the marked row as it leaves. It does unless told otherwise.
    void setTakenByTab(bool taken) { m_takenByTab = taken; }

signals:
    /// The list has closed. After Tab, the focus is about to move on by itself.
    void taken(int row, bool byTab);
    /// Down was pressed, or the line was clicked, while the list was closed.
    void wanted();
    void marked(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeList();
    void place();
    bool press(const QKeyEvent& key);
    void take(int row, bool byTab);

    QLineEdit* m_line;
    QPointer<QListWidget> m_list;
    std::vector<Suggestion> m_rows;
    bool m_takenByTab = true;
};

} // namespace tiffin::ui
