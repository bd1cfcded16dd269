#pragma once

#include "formats/tables/layout.h"

namespace tiffin::formats {

/// Makes the rows of Square's or Loyverse's item export into those of a plain menu, a dish for each
/// variation.
class TillExport {
public:
    /// None if the layout is neither's. It must outlive the result.
    static std::optional<TillExport> of(const Layout& layout);

    /// Rewrites a row, given in the sheet's order. False leaves it out.
    bool adapt(SheetRow& row, std::vector<Remark>& warnings);
    /// Whether it takes account of that column of the sheet.
    bool reads(int index) const;
    /// The store that the prices are of, if the export names one.
    QString store() const;

private:
    explicit TillExport(const Layout& layout);
    int indexOf(Column column) const;
    void inherit(SheetRow& row);
    QString reasonToSkip(const SheetRow& row) const;
    void nameDish(SheetRow& row, std::vector<Remark>& warnings);
    void countStock(SheetRow& row, std::vector<Remark>& warnings) const;

    const Layout* m_layout;
    int m_handle;
    int m_archived;
    int m_tracked;
    int m_forSale = -1;
    int m_usualPrice = -1;
    std::vector<int> m_variations;
    std::map<QString, SheetRow> m_firstOfHandle;
    std::map<QString, int> m_timesNamed;
};

} // namespace tiffin::formats
