/* Goes before a C or C++ program with switched edits. It includes nothing, and edits.c has the rest. */
#ifdef __cplusplus
extern "C" {
#endif
extern char banrye_sites[];
extern int banrye_edit;
extern long long banrye_fuel;
int banrye_at(int site);
int banrye_refuel(void);
#ifdef __cplusplus
}
#endif
#define BANRYE_AT(site) (banrye_sites[site] && banrye_at(site))
#define BANRYE_BURN() (--banrye_fuel >= 0 || banrye_refuel())
